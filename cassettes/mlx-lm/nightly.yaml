# Recorded by stopcheck from a real backend. Record it again; never edit it.
version: 1
stopcheck:
  format: 2
  script_encoding: 1
  recordings:
  - {provider: mlx-lm, protocol: openai-chat, model: hf, version: 0.32.2, scripted: true, recorded_at: '2026-12-30T06:47:42Z', release: 4}
  exchanges: 216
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
    earliest-wins-in-code whole 0 unstreamed:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: scripted
      stops:
      - [al, quiz, q]
      trims: " \t"
      varies: {cell: earliest-wins-in-code whole, attempt: 0, code: unstreamed, mode: stream, case: '{"id":"earliest-wins-in-code","emits":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","stop":["al","quiz","q"],"modes":["whole"]}'}
    earliest-wins-in-code whole 0 list-order:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: scripted
      stops:
      - [q, quiz, al]
      trims: " \t"
      varies: {cell: earliest-wins-in-code whole, attempt: 0, code: list-order, mode: whole, case: '{"id":"earliest-wins-in-code","emits":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","stop":["q","quiz","al"],"modes":["whole"]}'}
    earliest-wins-in-code whole 0 several-stops:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: scripted
      stops:
      - [q]
      trims: " \t"
      varies: {cell: earliest-wins-in-code whole, attempt: 0, code: several-stops, mode: whole, case: '{"id":"earliest-wins-in-code","emits":"Run this:\n```\nprint(\"not equal\")\n```\nThat is it","stop":["q"],"modes":["whole"]}'}
    earliest-wins-in-code whole 0 inside-token:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: scripted
      stops:
      - [al, quiz, q]
      trims: " \t"
      varies: {cell: earliest-wins-in-code whole, attempt: 0, code: inside-token, mode: whole, case: '{"id":"earliest-wins-in-code","emits":[{"bytes":"52756e"},{"bytes":"20746869733a"},{"bytes":"0a"},{"bytes":"606060"},{"bytes":"0a"},{"bytes":"7072696e742822"},{"bytes":"6e6f74"},{"bytes":"2065"},{"bytes":"71"},{"bytes":"75616c2229"},{"bytes":"0a"},{"bytes":"606060"},{"bytes":"0a"},{"bytes":"54686174"},{"bytes":"206973"},{"bytes":"206974"}],"stop":["al","quiz","q"],"modes":["whole"]}'}
    earliest-wins-in-code whole 0 other-tokens:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: scripted
      stops:
      - [al, quiz, q]
      trims: " \t"
      varies: {cell: earliest-wins-in-code whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"earliest-wins-in-code","emits":[{"bytes":"52756e"},{"bytes":"20746869733a"},{"bytes":"0a"},{"bytes":"606060"},{"bytes":"0a"},{"bytes":"7072696e742822"},{"bytes":"6e6f74"},{"bytes":"2065"},{"bytes":"71"},{"bytes":"75616c2229"},{"bytes":"0a"},{"bytes":"606060"},{"bytes":"0a"},{"bytes":"54686174"},{"bytes":"206973"},{"bytes":"206974"}],"stop":["al","quiz","q"],"modes":["whole"]}'}
    earliest-wins-in-code whole 0 stop-text:
      fingerprint: 5eb6c44a416d
      recording: 0
      way: scripted
      stops:
      - [BD, FGCJ, F]
      trims: " \t"
      varies: {cell: earliest-wins-in-code whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"earliest-wins-in-code","emits":[{"bytes":"52476e"},{"bytes":"20746843733a"},{"bytes":"0a"},{"bytes":"606060"},{"bytes":"0a"},{"bytes":"7072436e742822"},{"bytes":"6e6f74"},{"bytes":"2065464742442229"},{"bytes":"0a"},{"bytes":"606060"},{"bytes":"0a"},{"bytes":"54684274"},{"bytes":"204373"},{"bytes":"204374"}],"stop":["BD","FGCJ","F"],"modes":["whole"]}'}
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
    twice-in-one-word whole 0 unstreamed:
      fingerprint: faa9e547b271
      recording: 0
      way: scripted
      stops:
      - [o]
      trims: " \t"
      varies: {cell: twice-in-one-word whole, attempt: 0, code: unstreamed, mode: stream, case: '{"id":"twice-in-one-word","emits":"She gave me a thick book and then she left","stop":["o"],"modes":["whole"]}'}
    twice-in-one-word whole 0 inside-token:
      fingerprint: faa9e547b271
      recording: 0
      way: scripted
      stops:
      - [o]
      trims: " \t"
      varies: {cell: twice-in-one-word whole, attempt: 0, code: inside-token, mode: whole, case: '{"id":"twice-in-one-word","emits":[{"bytes":"536865"},{"bytes":"2067617665"},{"bytes":"206d65"},{"bytes":"2061"},{"bytes":"20746869636b"},{"bytes":"2062"},{"bytes":"6f"},{"bytes":"6f6b"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"20736865"},{"bytes":"206c656674"}],"stop":["o"],"modes":["whole"]}'}
    twice-in-one-word whole 0 other-tokens:
      fingerprint: faa9e547b271
      recording: 0
      way: scripted
      stops:
      - [o]
      trims: " \t"
      varies: {cell: twice-in-one-word whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"twice-in-one-word","emits":[{"bytes":"536865"},{"bytes":"2067617665"},{"bytes":"206d65"},{"bytes":"2061"},{"bytes":"20746869636b"},{"bytes":"2062"},{"bytes":"6f"},{"bytes":"6f6b"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"20736865"},{"bytes":"206c656674"}],"stop":["o"],"modes":["whole"]}'}
    twice-in-one-word whole 0 stop-text:
      fingerprint: faa9e547b271
      recording: 0
      way: scripted
      stops:
      - [J]
      trims: " \t"
      varies: {cell: twice-in-one-word whole, attempt: 0, code: stop-text, mode: whole, case: '{"id":"twice-in-one-word","emits":[{"bytes":"536865"},{"bytes":"2067617665"},{"bytes":"206d65"},{"bytes":"2061"},{"bytes":"20746869636b"},{"bytes":"20624a4a6b"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"20736865"},{"bytes":"206c656674"}],"stop":["J"],"modes":["whole"]}'}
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
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
      known: [fail, kept, kept-generating]
    space-unstreamed whole 0 unstreamed:
      fingerprint: db22f73740f1
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
      varies: {cell: space-unstreamed whole, attempt: 0, code: unstreamed, mode: stream, case: '{"id":"space-unstreamed","emits":"We walk past the old mill and then we END this walk at the river","stop":["END"],"variants":{"kept":{"text":"We walk past the old mill and then we ","finish":"stop_sequence"},"dropped":{"text":"We walk past the old mill and then we","finish":"stop_sequence"}},"observe":"space-before-match","modes":["whole"]}'}
    space-unstreamed whole 0 inside-token:
      fingerprint: db22f73740f1
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
      varies: {cell: space-unstreamed whole, attempt: 0, code: inside-token, mode: whole, case: '{"id":"space-unstreamed","emits":[{"bytes":"5765"},{"bytes":"2077616c6b"},{"bytes":"2070617374"},{"bytes":"20746865"},{"bytes":"206f6c64"},{"bytes":"206d696c6c"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"207765"},{"bytes":"20"},{"bytes":"454e44"},{"bytes":"2074686973"},{"bytes":"2077616c6b"},{"bytes":"206174"},{"bytes":"20746865"},{"bytes":"207269766572"}],"stop":["END"],"variants":{"kept":{"text":"We walk past the old mill and then we ","finish":"stop_sequence"},"dropped":{"text":"We walk past the old mill and then we","finish":"stop_sequence"}},"observe":"space-before-match","modes":["whole"]}'}
    space-unstreamed whole 0 other-tokens:
      fingerprint: db22f73740f1
      recording: 0
      way: scripted
      stops:
      - [END]
      trims: " \t"
      varies: {cell: space-unstreamed whole, attempt: 0, code: other-tokens, mode: whole, case: '{"id":"space-unstreamed","emits":[{"bytes":"5765"},{"bytes":"2077616c6b"},{"bytes":"2070617374"},{"bytes":"20746865"},{"bytes":"206f6c64"},{"bytes":"206d696c6c"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"207765"},{"bytes":"20"},{"bytes":"45"},{"bytes":"4e"},{"bytes":"44"},{"bytes":"2074686973"},{"bytes":"2077616c6b"},{"bytes":"206174"},{"bytes":"20746865"},{"bytes":"207269766572"}],"stop":["END"],"variants":{"kept":{"text":"We walk past the old mill and then we ","finish":"stop_sequence"},"dropped":{"text":"We walk past the old mill and then we","finish":"stop_sequence"}},"observe":"space-before-match","modes":["whole"]}'}
    not-rewritten whole:
      fingerprint: 8b7b72e4501a
      recording: 0
      way: scripted
      stops:
      - - '""a, C:\new%20é &amp; <{{x}}> of the day"'
        - café
        - "\r\nHuman"
        - We open the file 345
      trims: " \t"
    not-rewritten whole 0 many-stops:
      fingerprint: 8b7b72e4501a
      recording: 0
      way: scripted
      stops:
      - ['""a, C:\new%20é &amp; <{{x}}> of the day"', café]
      trims: " \t"
      varies: {cell: not-rewritten whole, attempt: 0, code: many-stops, mode: whole, case: '{"id":"not-rewritten","emits":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"\"\" and more","stop":["\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"","café"]}'}
    not-rewritten whole 0 list-order:
      fingerprint: 8b7b72e4501a
      recording: 0
      way: scripted
      stops:
      - - We open the file 345
        - "\r\nHuman"
        - café
        - '""a, C:\new%20é &amp; <{{x}}> of the day"'
      trims: " \t"
      varies: {cell: not-rewritten whole, attempt: 0, code: list-order, mode: whole, case: '{"id":"not-rewritten","emits":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"\"\" and more","stop":["We open the file 345","\r\nHuman","café","\"\"a, C:\\new%20é &amp; <{{x}}> of the day\""]}'}
    not-rewritten whole 0 several-stops:
      fingerprint: 8b7b72e4501a
      recording: 0
      way: scripted
      stops:
      - ['""a, C:\new%20é &amp; <{{x}}> of the day"']
      trims: " \t"
      varies: {cell: not-rewritten whole, attempt: 0, code: several-stops, mode: whole, case: '{"id":"not-rewritten","emits":"We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"\"\" and more","stop":["\"\"a, C:\\new%20é &amp; <{{x}}> of the day\""]}'}
    not-rewritten whole 0 inside-token:
      fingerprint: 8b7b72e4501a
      recording: 0
      way: scripted
      stops:
      - - '""a, C:\new%20é &amp; <{{x}}> of the day"'
        - café
        - "\r\nHuman"
        - We open the file 345
      trims: " \t"
      varies: {cell: not-rewritten whole, attempt: 0, code: inside-token, mode: whole, case: '{"id":"not-rewritten","emits":[{"bytes":"5765"},{"bytes":"206f70656e"},{"bytes":"20746865"},{"bytes":"2066696c65"},{"bytes":"2033343435"},{"bytes":"206174"},{"bytes":"20746865"},{"bytes":"20636166c3a92c"},{"bytes":"20222261"},{"bytes":"20622222"},{"bytes":"20616e64"},{"bytes":"20616c6c2e"},{"bytes":"0a"},{"bytes":"0a"},{"bytes":"48756d616e3a"},{"bytes":"20747970653a22"},{"bytes":"22"},{"bytes":"22612c"},{"bytes":"20433a5c6e657725"},{"bytes":"3230c3a9"},{"bytes":"2026616d703b"},{"bytes":"203c7b7b787d7d3e"},{"bytes":"206f66"},{"bytes":"20746865"},{"bytes":"2064617922"},{"bytes":"2222"},{"bytes":"20616e64"},{"bytes":"206d6f7265"}],"stop":["\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"","café","\r\nHuman","We open the file 345"]}'}
    not-rewritten whole 0 non-ascii:
      fingerprint: 8b7b72e4501a
      recording: 0
      way: scripted
      stops:
      - - '""a, C:\new%20KJ &amp; <{{x}}> of the day"'
        - cafeQG
        - "\r\nHuman"
        - We open the file 345
      trims: " \t"
      varies: {cell: not-rewritten whole, attempt: 0, code: non-ascii, mode: whole, case: '{"id":"not-rewritten","emits":[{"bytes":"5765"},{"bytes":"206f70656e"},{"bytes":"20746865"},{"bytes":"2066696c65"},{"bytes":"2033343435"},{"bytes":"206174"},{"bytes":"20746865"},{"bytes":"206361664b4a2c"},{"bytes":"20222261"},{"bytes":"20622222"},{"bytes":"20616e64"},{"bytes":"20616c6c2e"},{"bytes":"0a"},{"bytes":"0a"},{"bytes":"48756d616e3a"},{"bytes":"20747970653a2222"},{"bytes":"22612c"},{"bytes":"20433a5c6e657725"},{"bytes":"32304b4a"},{"bytes":"2026616d703b"},{"bytes":"203c7b7b787d7d3e"},{"bytes":"206f66"},{"bytes":"20746865"},{"bytes":"20646179222222"},{"bytes":"20616e64"},{"bytes":"206d6f7265"}],"stop":["\"\"a, C:\\new%20KJ &amp; <{{x}}> of the day\"","cafeQG","\r\nHuman","We open the file 345"]}'}
    not-rewritten stream:
      fingerprint: 8b7b72e4501a
      recording: 0
      way: scripted
      stops:
      - - '""a, C:\new%20é &amp; <{{x}}> of the day"'
        - café
        - "\r\nHuman"
        - We open the file 345
      trims: " \t"
      backing: {kept-generating: 1}
    space-and-repeats whole:
      fingerprint: 6251d889ff68
      recording: 0
      way: scripted
      stops:
      - [z, '112', '345']
      trims: " \t"
      backing: {kept-generating: 2}
    space-and-repeats whole 0 unstreamed:
      fingerprint: 6251d889ff68
      recording: 0
      way: scripted
      stops:
      - [z, '112', '345']
      trims: " \t"
      varies: {cell: space-and-repeats whole, attempt: 0, code: unstreamed, mode: stream, case: '{"id":"space-and-repeats","emits":"We walk past mill 11012 and mill 3445 and then we zz this walk at the river","stop":["z","112","345"],"variants":{"kept":{"text":"We walk past mill 11012 and mill 3445 and then we ","finish":"stop_sequence"},"dropped":{"text":"We walk past mill 11012 and mill 3445 and then we","finish":"stop_sequence"}},"observe":"space-before-match","modes":["whole"]}'}
    space-and-repeats whole 0 many-stops:
      fingerprint: 6251d889ff68
      recording: 0
      way: scripted
      stops:
      - [z, '112']
      trims: " \t"
      varies: {cell: space-and-repeats whole, attempt: 0, code: many-stops, mode: whole, case: '{"id":"space-and-repeats","emits":"We walk past mill 11012 and mill 3445 and then we zz this walk at the river","stop":["z","112"],"variants":{"kept":{"text":"We walk past mill 11012 and mill 3445 and then we ","finish":"stop_sequence"},"dropped":{"text":"We walk past mill 11012 and mill 3445 and then we","finish":"stop_sequence"}},"observe":"space-before-match","modes":["whole"]}'}
    space-and-repeats whole 0 list-order:
      fingerprint: 6251d889ff68
      recording: 0
      way: scripted
      stops:
      - ['345', '112', z]
      trims: " \t"
      varies: {cell: space-and-repeats whole, attempt: 0, code: list-order, mode: whole, case: '{"id":"space-and-repeats","emits":"We walk past mill 11012 and mill 3445 and then we zz this walk at the river","stop":["345","112","z"],"variants":{"kept":{"text":"We walk past mill 11012 and mill 3445 and then we ","finish":"stop_sequence"},"dropped":{"text":"We walk past mill 11012 and mill 3445 and then we","finish":"stop_sequence"}},"observe":"space-before-match","modes":["whole"]}'}
    space-and-repeats whole 0 several-stops:
      fingerprint: 6251d889ff68
      recording: 0
      way: scripted
      stops:
      - [z]
      trims: " \t"
      varies: {cell: space-and-repeats whole, attempt: 0, code: several-stops, mode: whole, case: '{"id":"space-and-repeats","emits":"We walk past mill 11012 and mill 3445 and then we zz this walk at the river","stop":["z"],"variants":{"kept":{"text":"We walk past mill 11012 and mill 3445 and then we ","finish":"stop_sequence"},"dropped":{"text":"We walk past mill 11012 and mill 3445 and then we","finish":"stop_sequence"}},"observe":"space-before-match","modes":["whole"]}'}
    space-and-repeats whole 0 inside-token:
      fingerprint: 6251d889ff68
      recording: 0
      way: scripted
      stops:
      - [z, '112', '345']
      trims: " \t"
      varies: {cell: space-and-repeats whole, attempt: 0, code: inside-token, mode: whole, case: '{"id":"space-and-repeats","emits":[{"bytes":"5765"},{"bytes":"2077616c6b"},{"bytes":"2070617374"},{"bytes":"206d696c6c"},{"bytes":"203131303132"},{"bytes":"20616e64"},{"bytes":"206d696c6c"},{"bytes":"2033343435"},{"bytes":"20616e64"},{"bytes":"207468656e"},{"bytes":"207765"},{"bytes":"20"},{"bytes":"7a"},{"bytes":"7a"},{"bytes":"2074686973"},{"bytes":"2077616c6b"},{"bytes":"206174"},{"bytes":"20746865"},{"bytes":"207269766572"}],"stop":["z","112","345"],"variants":{"kept":{"text":"We walk past mill 11012 and mill 3445 and then we ","finish":"stop_sequence"},"dropped":{"text":"We walk past mill 11012 and mill 3445 and then we","finish":"stop_sequence"}},"observe":"space-before-match","modes":["whole"]}'}
    space-and-repeats whole 0 other-tokens:
      fingerprint: 6251d889ff68
      recording: 0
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
      fingerprint: 4717eb9d12fd
      recording: 0
      way: scripted
      stops:
      - ['Count: o', ne]
      trims: " \t"
      backing: {kept-generating: 3}
    empty-stream stream 0 streamed:
      fingerprint: 4717eb9d12fd
      recording: 0
      way: scripted
      stops:
      - ['Count: o', ne]
      trims: " \t"
      varies: {cell: empty-stream stream, attempt: 0, code: streamed, mode: whole, case: '{"id":"empty-stream","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","stop":["Count: o","ne"],"max_tokens":9,"modes":["stream"]}'}
    empty-stream stream 0 list-order:
      fingerprint: 4717eb9d12fd
      recording: 0
      way: scripted
      stops:
      - [ne, 'Count: o']
      trims: " \t"
      varies: {cell: empty-stream stream, attempt: 0, code: list-order, mode: stream, case: '{"id":"empty-stream","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","stop":["ne","Count: o"],"max_tokens":9,"modes":["stream"]}'}
    empty-stream stream 0 several-stops:
      fingerprint: 4717eb9d12fd
      recording: 0
      way: scripted
      stops:
      - ['Count: o']
      trims: " \t"
      varies: {cell: empty-stream stream, attempt: 0, code: several-stops, mode: stream, case: '{"id":"empty-stream","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","stop":["Count: o"],"max_tokens":9,"modes":["stream"]}'}
    empty-stream stream 0 at-limit:
      fingerprint: 4717eb9d12fd
      recording: 0
      way: scripted
      stops:
      - ['Count: o', ne]
      trims: " \t"
      varies: {cell: empty-stream stream, attempt: 0, code: at-limit, mode: stream, case: '{"id":"empty-stream","emits":"Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty","stop":["Count: o","ne"],"modes":["stream"]}'}
    empty-stream stream 0 split-match:
      fingerprint: 4717eb9d12fd
      recording: 0
      way: scripted
      stops:
      - ['Count: o', ne]
      trims: " \t"
      varies: {cell: empty-stream stream, attempt: 0, code: split-match, mode: stream, case: '{"id":"empty-stream","emits":[{"bytes":"436f756e743a206f6e65"},{"bytes":"2074776f"},{"bytes":"207468726565"},{"bytes":"20666f7572"},{"bytes":"2066697665"},{"bytes":"20736978"},{"bytes":"20736576656e"},{"bytes":"206569676874"},{"bytes":"206e696e65"},{"bytes":"2074656e"},{"bytes":"20656c6576656e"},{"bytes":"207477656c7665"},{"bytes":"2074686972746565"},{"bytes":"6e"},{"bytes":"20666f7572746565"},{"bytes":"6e"},{"bytes":"206669667465656e"},{"bytes":"207369787465656e"},{"bytes":"20736576656e7465"},{"bytes":"656e"},{"bytes":"2065696768746565"},{"bytes":"6e"},{"bytes":"206e696e65746565"},{"bytes":"6e"},{"bytes":"207477656e7479"}],"stop":["Count: o","ne"],"max_tokens":8,"modes":["stream"]}'}
    empty-stream stream 0 inside-token:
      fingerprint: 4717eb9d12fd
      recording: 0
      way: scripted
      stops:
      - ['Count: o', ne]
      trims: " \t"
      varies: {cell: empty-stream stream, attempt: 0, code: inside-token, mode: stream, case: '{"id":"empty-stream","emits":[{"bytes":"436f756e743a"},{"bytes":"206f"},{"bytes":"6e65"},{"bytes":"2074776f"},{"bytes":"207468726565"},{"bytes":"20666f7572"},{"bytes":"2066697665"},{"bytes":"20736978"},{"bytes":"20736576656e"},{"bytes":"206569676874"},{"bytes":"206e696e65"},{"bytes":"2074656e"},{"bytes":"20656c6576656e"},{"bytes":"207477656c7665"},{"bytes":"2074686972746565"},{"bytes":"6e"},{"bytes":"20666f7572746565"},{"bytes":"6e"},{"bytes":"206669667465656e"},{"bytes":"207369787465656e"},{"bytes":"20736576656e7465"},{"bytes":"656e"},{"bytes":"2065696768746565"},{"bytes":"6e"},{"bytes":"206e696e65746565"},{"bytes":"6e"},{"bytes":"207477656e7479"}],"stop":["Count: o","ne"],"max_tokens":10,"modes":["stream"]}'}
    empty-stream stream 0 other-tokens:
      fingerprint: 4717eb9d12fd
      recording: 0
      way: scripted
      stops:
      - ['Count: o', ne]
      trims: " \t"
      varies: {cell: empty-stream stream, attempt: 0, code: other-tokens, mode: stream, case: '{"id":"empty-stream","emits":[{"bytes":"43"},{"bytes":"6f"},{"bytes":"75"},{"bytes":"6e"},{"bytes":"74"},{"bytes":"3a"},{"bytes":"20"},{"bytes":"6f"},{"bytes":"6e65"},{"bytes":"2074776f"},{"bytes":"207468726565"},{"bytes":"20666f7572"},{"bytes":"2066697665"},{"bytes":"20736978"},{"bytes":"20736576656e"},{"bytes":"206569676874"},{"bytes":"206e696e65"},{"bytes":"2074656e"},{"bytes":"20656c6576656e"},{"bytes":"207477656c7665"},{"bytes":"2074686972746565"},{"bytes":"6e"},{"bytes":"20666f7572746565"},{"bytes":"6e"},{"bytes":"206669667465656e"},{"bytes":"207369787465656e"},{"bytes":"20736576656e7465"},{"bytes":"656e"},{"bytes":"2065696768746565"},{"bytes":"6e"},{"bytes":"206e696e65746565"},{"bytes":"6e"},{"bytes":"207477656e7479"}],"stop":["Count: o","ne"],"max_tokens":16,"modes":["stream"]}'}
    empty-stream stream 0 stop-text:
      fingerprint: 4717eb9d12fd
      recording: 0
      way: scripted
      stops:
      - [DMQKPBAM, KJ]
      trims: " \t"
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5f6pgyv5twg6bcfccccccccccccccccccccccccccccccccclitha4q7eu5qqafccccccccccccccccccccccccccccccccc3aw7lloyl56c4bnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrosw3h23mj634gnvbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbxwolvt2a7f5t63p3333333333333333333333333333333334me3n2g7ixyzmklrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-0de4a670-ec3c-4583-be22-23ed07e8dfaf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613267, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the"}}]}

        data: {"id": "chatcmpl-0de4a670-ec3c-4583-be22-23ed07e8dfaf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613267, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-0de4a670-ec3c-4583-be22-23ed07e8dfaf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613267, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-0de4a670-ec3c-4583-be22-23ed07e8dfaf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613267, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it,"}}]}

        data: {"id": "chatcmpl-0de4a670-ec3c-4583-be22-23ed07e8dfaf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613267, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-0de4a670-ec3c-4583-be22-23ed07e8dfaf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613267, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1x5"}}]}

        data: {"id": "chatcmpl-0de4a670-ec3c-4583-be22-23ed07e8dfaf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613267, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-0de4a670-ec3c-4583-be22-23ed07e8dfaf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613267, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-0de4a670-ec3c-4583-be22-23ed07e8dfaf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613267, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " cafe"}}]}

        data: {"id": "chatcmpl-0de4a670-ec3c-4583-be22-23ed07e8dfaf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613267, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-0de4a670-ec3c-4583-be22-23ed07e8dfaf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613267, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ENENDIN"}}]}

        data: {"id": "chatcmpl-0de4a670-ec3c-4583-be22-23ed07e8dfaf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613267, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "G"}}]}

        data: {"id": "chatcmpl-0de4a670-ec3c-4583-be22-23ed07e8dfaf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613267, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " here,"}}]}

        data: {"id": "chatcmpl-0de4a670-ec3c-4583-be22-23ed07e8dfaf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613267, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ENDING"}}]}

        data: {"id": "chatcmpl-0de4a670-ec3c-4583-be22-23ed07e8dfaf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613267, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " again"}}]}

        data: {"id": "chatcmpl-0de4a670-ec3c-4583-be22-23ed07e8dfaf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613267, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-0de4a670-ec3c-4583-be22-23ed07e8dfaf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613267, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 17}}}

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

        data: {"id": "chatcmpl-9aa31d8e-9a70-49a9-8abe-35803eb639c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613267, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the"}}]}

        data: {"id": "chatcmpl-9aa31d8e-9a70-49a9-8abe-35803eb639c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613267, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-9aa31d8e-9a70-49a9-8abe-35803eb639c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613267, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-9aa31d8e-9a70-49a9-8abe-35803eb639c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613267, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it,"}}]}

        data: {"id": "chatcmpl-9aa31d8e-9a70-49a9-8abe-35803eb639c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613267, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-9aa31d8e-9a70-49a9-8abe-35803eb639c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613267, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1x5"}}]}

        data: {"id": "chatcmpl-9aa31d8e-9a70-49a9-8abe-35803eb639c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613267, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-9aa31d8e-9a70-49a9-8abe-35803eb639c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613267, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-9aa31d8e-9a70-49a9-8abe-35803eb639c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613267, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " cafe"}}]}

        data: {"id": "chatcmpl-9aa31d8e-9a70-49a9-8abe-35803eb639c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613267, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-9aa31d8e-9a70-49a9-8abe-35803eb639c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613267, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-9aa31d8e-9a70-49a9-8abe-35803eb639c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613267, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "EN"}}]}

        data: {"id": "chatcmpl-9aa31d8e-9a70-49a9-8abe-35803eb639c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613267, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " here,"}}]}

        data: {"id": "chatcmpl-9aa31d8e-9a70-49a9-8abe-35803eb639c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613267, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-9aa31d8e-9a70-49a9-8abe-35803eb639c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613267, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " again"}}]}

        data: {"id": "chatcmpl-9aa31d8e-9a70-49a9-8abe-35803eb639c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613267, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-9aa31d8e-9a70-49a9-8abe-35803eb639c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613267, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 337}}}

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
      string: '{"id": "chatcmpl-a1be229d-fcde-468f-8a29-4133e7844c06", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "the end of it, then 1x5 at the cafe and ENENDING here, ENDING again"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
      string: '{"id": "chatcmpl-47fb8e7d-5f32-4550-a1d4-ee5113c230f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "the end of it, then 1x5 at the cafe and EN here,  again"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 337}}}'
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

        data: {"id": "chatcmpl-d917e684-412a-404c-af20-22cb457a8bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the"}}]}

        data: {"id": "chatcmpl-d917e684-412a-404c-af20-22cb457a8bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-d917e684-412a-404c-af20-22cb457a8bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-d917e684-412a-404c-af20-22cb457a8bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it,"}}]}

        data: {"id": "chatcmpl-d917e684-412a-404c-af20-22cb457a8bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-d917e684-412a-404c-af20-22cb457a8bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1x5"}}]}

        data: {"id": "chatcmpl-d917e684-412a-404c-af20-22cb457a8bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-d917e684-412a-404c-af20-22cb457a8bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-d917e684-412a-404c-af20-22cb457a8bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " cafe"}}]}

        data: {"id": "chatcmpl-d917e684-412a-404c-af20-22cb457a8bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-d917e684-412a-404c-af20-22cb457a8bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-d917e684-412a-404c-af20-22cb457a8bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "EN"}}]}

        data: {"id": "chatcmpl-d917e684-412a-404c-af20-22cb457a8bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " here,"}}]}

        data: {"id": "chatcmpl-d917e684-412a-404c-af20-22cb457a8bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-d917e684-412a-404c-af20-22cb457a8bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " again"}}]}

        data: {"id": "chatcmpl-d917e684-412a-404c-af20-22cb457a8bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-d917e684-412a-404c-af20-22cb457a8bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613309, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-2e53dac6-5348-49a4-8208-872c96a41be6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the"}}]}

        data: {"id": "chatcmpl-2e53dac6-5348-49a4-8208-872c96a41be6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-2e53dac6-5348-49a4-8208-872c96a41be6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-2e53dac6-5348-49a4-8208-872c96a41be6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it,"}}]}

        data: {"id": "chatcmpl-2e53dac6-5348-49a4-8208-872c96a41be6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-2e53dac6-5348-49a4-8208-872c96a41be6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1x5"}}]}

        data: {"id": "chatcmpl-2e53dac6-5348-49a4-8208-872c96a41be6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-2e53dac6-5348-49a4-8208-872c96a41be6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-2e53dac6-5348-49a4-8208-872c96a41be6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " cafe"}}]}

        data: {"id": "chatcmpl-2e53dac6-5348-49a4-8208-872c96a41be6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-2e53dac6-5348-49a4-8208-872c96a41be6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-2e53dac6-5348-49a4-8208-872c96a41be6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "EN"}}]}

        data: {"id": "chatcmpl-2e53dac6-5348-49a4-8208-872c96a41be6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " here,"}}]}

        data: {"id": "chatcmpl-2e53dac6-5348-49a4-8208-872c96a41be6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-2e53dac6-5348-49a4-8208-872c96a41be6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " again"}}]}

        data: {"id": "chatcmpl-2e53dac6-5348-49a4-8208-872c96a41be6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-2e53dac6-5348-49a4-8208-872c96a41be6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613309, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-8bd8961e-ca8f-41c5-b796-b3d8011237ab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the"}}]}

        data: {"id": "chatcmpl-8bd8961e-ca8f-41c5-b796-b3d8011237ab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-8bd8961e-ca8f-41c5-b796-b3d8011237ab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-8bd8961e-ca8f-41c5-b796-b3d8011237ab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it,"}}]}

        data: {"id": "chatcmpl-8bd8961e-ca8f-41c5-b796-b3d8011237ab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-8bd8961e-ca8f-41c5-b796-b3d8011237ab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1x5"}}]}

        data: {"id": "chatcmpl-8bd8961e-ca8f-41c5-b796-b3d8011237ab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-8bd8961e-ca8f-41c5-b796-b3d8011237ab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-8bd8961e-ca8f-41c5-b796-b3d8011237ab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " cafe"}}]}

        data: {"id": "chatcmpl-8bd8961e-ca8f-41c5-b796-b3d8011237ab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-8bd8961e-ca8f-41c5-b796-b3d8011237ab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-8bd8961e-ca8f-41c5-b796-b3d8011237ab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "EN"}}]}

        data: {"id": "chatcmpl-8bd8961e-ca8f-41c5-b796-b3d8011237ab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " here,"}}]}

        data: {"id": "chatcmpl-8bd8961e-ca8f-41c5-b796-b3d8011237ab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-8bd8961e-ca8f-41c5-b796-b3d8011237ab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " again"}}]}

        data: {"id": "chatcmpl-8bd8961e-ca8f-41c5-b796-b3d8011237ab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-8bd8961e-ca8f-41c5-b796-b3d8011237ab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613309, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-e5b9cef1-902f-4a99-8b1b-c64a41a77d3d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the"}}]}

        data: {"id": "chatcmpl-e5b9cef1-902f-4a99-8b1b-c64a41a77d3d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-e5b9cef1-902f-4a99-8b1b-c64a41a77d3d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-e5b9cef1-902f-4a99-8b1b-c64a41a77d3d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it,"}}]}

        data: {"id": "chatcmpl-e5b9cef1-902f-4a99-8b1b-c64a41a77d3d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-e5b9cef1-902f-4a99-8b1b-c64a41a77d3d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1x5"}}]}

        data: {"id": "chatcmpl-e5b9cef1-902f-4a99-8b1b-c64a41a77d3d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-e5b9cef1-902f-4a99-8b1b-c64a41a77d3d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-e5b9cef1-902f-4a99-8b1b-c64a41a77d3d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " cafe"}}]}

        data: {"id": "chatcmpl-e5b9cef1-902f-4a99-8b1b-c64a41a77d3d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-e5b9cef1-902f-4a99-8b1b-c64a41a77d3d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ENENDING"}}]}

        data: {"id": "chatcmpl-e5b9cef1-902f-4a99-8b1b-c64a41a77d3d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " here,"}}]}

        data: {"id": "chatcmpl-e5b9cef1-902f-4a99-8b1b-c64a41a77d3d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ENDING"}}]}

        data: {"id": "chatcmpl-e5b9cef1-902f-4a99-8b1b-c64a41a77d3d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " again"}}]}

        data: {"id": "chatcmpl-e5b9cef1-902f-4a99-8b1b-c64a41a77d3d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-e5b9cef1-902f-4a99-8b1b-c64a41a77d3d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613309, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 27}}}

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

        data: {"id": "chatcmpl-912ba45b-9ff8-40c1-87c0-188a07d34729", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the"}}]}

        data: {"id": "chatcmpl-912ba45b-9ff8-40c1-87c0-188a07d34729", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-912ba45b-9ff8-40c1-87c0-188a07d34729", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-912ba45b-9ff8-40c1-87c0-188a07d34729", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it,"}}]}

        data: {"id": "chatcmpl-912ba45b-9ff8-40c1-87c0-188a07d34729", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-912ba45b-9ff8-40c1-87c0-188a07d34729", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1x5"}}]}

        data: {"id": "chatcmpl-912ba45b-9ff8-40c1-87c0-188a07d34729", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-912ba45b-9ff8-40c1-87c0-188a07d34729", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-912ba45b-9ff8-40c1-87c0-188a07d34729", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " cafe"}}]}

        data: {"id": "chatcmpl-912ba45b-9ff8-40c1-87c0-188a07d34729", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-912ba45b-9ff8-40c1-87c0-188a07d34729", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " EN"}}]}

        data: {"id": "chatcmpl-912ba45b-9ff8-40c1-87c0-188a07d34729", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " here,"}}]}

        data: {"id": "chatcmpl-912ba45b-9ff8-40c1-87c0-188a07d34729", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-912ba45b-9ff8-40c1-87c0-188a07d34729", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " again"}}]}

        data: {"id": "chatcmpl-912ba45b-9ff8-40c1-87c0-188a07d34729", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-912ba45b-9ff8-40c1-87c0-188a07d34729", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613309, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-d7bfff63-601a-48a5-883b-d95c9fdb6d3d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the"}}]}

        data: {"id": "chatcmpl-d7bfff63-601a-48a5-883b-d95c9fdb6d3d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-d7bfff63-601a-48a5-883b-d95c9fdb6d3d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-d7bfff63-601a-48a5-883b-d95c9fdb6d3d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it,"}}]}

        data: {"id": "chatcmpl-d7bfff63-601a-48a5-883b-d95c9fdb6d3d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-d7bfff63-601a-48a5-883b-d95c9fdb6d3d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1x5"}}]}

        data: {"id": "chatcmpl-d7bfff63-601a-48a5-883b-d95c9fdb6d3d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-d7bfff63-601a-48a5-883b-d95c9fdb6d3d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-d7bfff63-601a-48a5-883b-d95c9fdb6d3d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " cafe"}}]}

        data: {"id": "chatcmpl-d7bfff63-601a-48a5-883b-d95c9fdb6d3d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-d7bfff63-601a-48a5-883b-d95c9fdb6d3d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " EN"}}]}

        data: {"id": "chatcmpl-d7bfff63-601a-48a5-883b-d95c9fdb6d3d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ENDIN"}}]}

        data: {"id": "chatcmpl-d7bfff63-601a-48a5-883b-d95c9fdb6d3d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "G"}}]}

        data: {"id": "chatcmpl-d7bfff63-601a-48a5-883b-d95c9fdb6d3d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " here,"}}]}

        data: {"id": "chatcmpl-d7bfff63-601a-48a5-883b-d95c9fdb6d3d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ENDING"}}]}

        data: {"id": "chatcmpl-d7bfff63-601a-48a5-883b-d95c9fdb6d3d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " again"}}]}

        data: {"id": "chatcmpl-d7bfff63-601a-48a5-883b-d95c9fdb6d3d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613309, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-d7bfff63-601a-48a5-883b-d95c9fdb6d3d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613309, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 17, "total_tokens": 355, "prompt_tokens_details": {"cached_tokens": 27}}}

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

        data: {"id": "chatcmpl-a0ad00c8-8e04-4fe7-b66f-b1b0b165001c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the"}}]}

        data: {"id": "chatcmpl-a0ad00c8-8e04-4fe7-b66f-b1b0b165001c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-a0ad00c8-8e04-4fe7-b66f-b1b0b165001c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-a0ad00c8-8e04-4fe7-b66f-b1b0b165001c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it,"}}]}

        data: {"id": "chatcmpl-a0ad00c8-8e04-4fe7-b66f-b1b0b165001c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-a0ad00c8-8e04-4fe7-b66f-b1b0b165001c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1x5"}}]}

        data: {"id": "chatcmpl-a0ad00c8-8e04-4fe7-b66f-b1b0b165001c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-a0ad00c8-8e04-4fe7-b66f-b1b0b165001c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-a0ad00c8-8e04-4fe7-b66f-b1b0b165001c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " cafe"}}]}

        data: {"id": "chatcmpl-a0ad00c8-8e04-4fe7-b66f-b1b0b165001c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-a0ad00c8-8e04-4fe7-b66f-b1b0b165001c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-a0ad00c8-8e04-4fe7-b66f-b1b0b165001c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "EN"}}]}

        data: {"id": "chatcmpl-a0ad00c8-8e04-4fe7-b66f-b1b0b165001c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " here,"}}]}

        data: {"id": "chatcmpl-a0ad00c8-8e04-4fe7-b66f-b1b0b165001c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-a0ad00c8-8e04-4fe7-b66f-b1b0b165001c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " again"}}]}

        data: {"id": "chatcmpl-a0ad00c8-8e04-4fe7-b66f-b1b0b165001c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-a0ad00c8-8e04-4fe7-b66f-b1b0b165001c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613310, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 17, "total_tokens": 355, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-7c843757-c0cc-4ced-948c-6bd122fc2518", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the"}}]}

        data: {"id": "chatcmpl-7c843757-c0cc-4ced-948c-6bd122fc2518", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-7c843757-c0cc-4ced-948c-6bd122fc2518", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-7c843757-c0cc-4ced-948c-6bd122fc2518", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it,"}}]}

        data: {"id": "chatcmpl-7c843757-c0cc-4ced-948c-6bd122fc2518", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-7c843757-c0cc-4ced-948c-6bd122fc2518", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1x5"}}]}

        data: {"id": "chatcmpl-7c843757-c0cc-4ced-948c-6bd122fc2518", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-7c843757-c0cc-4ced-948c-6bd122fc2518", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-7c843757-c0cc-4ced-948c-6bd122fc2518", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " cafe"}}]}

        data: {"id": "chatcmpl-7c843757-c0cc-4ced-948c-6bd122fc2518", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-7c843757-c0cc-4ced-948c-6bd122fc2518", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-7c843757-c0cc-4ced-948c-6bd122fc2518", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "EN"}}]}

        data: {"id": "chatcmpl-7c843757-c0cc-4ced-948c-6bd122fc2518", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " here,"}}]}

        data: {"id": "chatcmpl-7c843757-c0cc-4ced-948c-6bd122fc2518", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-7c843757-c0cc-4ced-948c-6bd122fc2518", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " again"}}]}

        data: {"id": "chatcmpl-7c843757-c0cc-4ced-948c-6bd122fc2518", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-7c843757-c0cc-4ced-948c-6bd122fc2518", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613310, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-93298f45-0680-42ef-a5cf-a6ac23a7c619", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the"}}]}

        data: {"id": "chatcmpl-93298f45-0680-42ef-a5cf-a6ac23a7c619", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-93298f45-0680-42ef-a5cf-a6ac23a7c619", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-93298f45-0680-42ef-a5cf-a6ac23a7c619", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it,"}}]}

        data: {"id": "chatcmpl-93298f45-0680-42ef-a5cf-a6ac23a7c619", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-93298f45-0680-42ef-a5cf-a6ac23a7c619", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1x5"}}]}

        data: {"id": "chatcmpl-93298f45-0680-42ef-a5cf-a6ac23a7c619", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-93298f45-0680-42ef-a5cf-a6ac23a7c619", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-93298f45-0680-42ef-a5cf-a6ac23a7c619", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " cafe"}}]}

        data: {"id": "chatcmpl-93298f45-0680-42ef-a5cf-a6ac23a7c619", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-93298f45-0680-42ef-a5cf-a6ac23a7c619", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " EN"}}]}

        data: {"id": "chatcmpl-93298f45-0680-42ef-a5cf-a6ac23a7c619", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "E"}}]}

        data: {"id": "chatcmpl-93298f45-0680-42ef-a5cf-a6ac23a7c619", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "N"}}]}

        data: {"id": "chatcmpl-93298f45-0680-42ef-a5cf-a6ac23a7c619", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "D"}}]}

        data: {"id": "chatcmpl-93298f45-0680-42ef-a5cf-a6ac23a7c619", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "I"}}]}

        data: {"id": "chatcmpl-93298f45-0680-42ef-a5cf-a6ac23a7c619", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "N"}}]}

        data: {"id": "chatcmpl-93298f45-0680-42ef-a5cf-a6ac23a7c619", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "G"}}]}

        data: {"id": "chatcmpl-93298f45-0680-42ef-a5cf-a6ac23a7c619", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " here,"}}]}

        data: {"id": "chatcmpl-93298f45-0680-42ef-a5cf-a6ac23a7c619", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ENDING"}}]}

        data: {"id": "chatcmpl-93298f45-0680-42ef-a5cf-a6ac23a7c619", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " again"}}]}

        data: {"id": "chatcmpl-93298f45-0680-42ef-a5cf-a6ac23a7c619", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-93298f45-0680-42ef-a5cf-a6ac23a7c619", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613310, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 21, "total_tokens": 359, "prompt_tokens_details": {"cached_tokens": 28}}}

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

        data: {"id": "chatcmpl-cf4ab1d6-5b8d-4ded-be43-3b23ab4cfb01", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the"}}]}

        data: {"id": "chatcmpl-cf4ab1d6-5b8d-4ded-be43-3b23ab4cfb01", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-cf4ab1d6-5b8d-4ded-be43-3b23ab4cfb01", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-cf4ab1d6-5b8d-4ded-be43-3b23ab4cfb01", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it,"}}]}

        data: {"id": "chatcmpl-cf4ab1d6-5b8d-4ded-be43-3b23ab4cfb01", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-cf4ab1d6-5b8d-4ded-be43-3b23ab4cfb01", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1x5"}}]}

        data: {"id": "chatcmpl-cf4ab1d6-5b8d-4ded-be43-3b23ab4cfb01", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-cf4ab1d6-5b8d-4ded-be43-3b23ab4cfb01", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-cf4ab1d6-5b8d-4ded-be43-3b23ab4cfb01", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " cafe"}}]}

        data: {"id": "chatcmpl-cf4ab1d6-5b8d-4ded-be43-3b23ab4cfb01", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-cf4ab1d6-5b8d-4ded-be43-3b23ab4cfb01", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-cf4ab1d6-5b8d-4ded-be43-3b23ab4cfb01", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-cf4ab1d6-5b8d-4ded-be43-3b23ab4cfb01", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613310, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 17, "total_tokens": 355, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-273cac74-f35b-42bf-8e67-3c594cfe8986", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the"}}]}

        data: {"id": "chatcmpl-273cac74-f35b-42bf-8e67-3c594cfe8986", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eZW"}}]}

        data: {"id": "chatcmpl-273cac74-f35b-42bf-8e67-3c594cfe8986", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " oY"}}]}

        data: {"id": "chatcmpl-273cac74-f35b-42bf-8e67-3c594cfe8986", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it,"}}]}

        data: {"id": "chatcmpl-273cac74-f35b-42bf-8e67-3c594cfe8986", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " theZ"}}]}

        data: {"id": "chatcmpl-273cac74-f35b-42bf-8e67-3c594cfe8986", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " JxK"}}]}

        data: {"id": "chatcmpl-273cac74-f35b-42bf-8e67-3c594cfe8986", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Ut"}}]}

        data: {"id": "chatcmpl-273cac74-f35b-42bf-8e67-3c594cfe8986", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-273cac74-f35b-42bf-8e67-3c594cfe8986", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " VUYe"}}]}

        data: {"id": "chatcmpl-273cac74-f35b-42bf-8e67-3c594cfe8986", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " UZW"}}]}

        data: {"id": "chatcmpl-273cac74-f35b-42bf-8e67-3c594cfe8986", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " MSMSLQS"}}]}

        data: {"id": "chatcmpl-273cac74-f35b-42bf-8e67-3c594cfe8986", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "P"}}]}

        data: {"id": "chatcmpl-273cac74-f35b-42bf-8e67-3c594cfe8986", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " here,"}}]}

        data: {"id": "chatcmpl-273cac74-f35b-42bf-8e67-3c594cfe8986", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " MSLQSP"}}]}

        data: {"id": "chatcmpl-273cac74-f35b-42bf-8e67-3c594cfe8986", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " UgUiZ"}}]}

        data: {"id": "chatcmpl-273cac74-f35b-42bf-8e67-3c594cfe8986", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-273cac74-f35b-42bf-8e67-3c594cfe8986", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613310, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 18}}}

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

        data: {"id": "chatcmpl-0ecc4d0f-3320-4927-8e9b-d95bf58233b2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the"}}]}

        data: {"id": "chatcmpl-0ecc4d0f-3320-4927-8e9b-d95bf58233b2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eZW"}}]}

        data: {"id": "chatcmpl-0ecc4d0f-3320-4927-8e9b-d95bf58233b2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " oY"}}]}

        data: {"id": "chatcmpl-0ecc4d0f-3320-4927-8e9b-d95bf58233b2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it,"}}]}

        data: {"id": "chatcmpl-0ecc4d0f-3320-4927-8e9b-d95bf58233b2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " theZ"}}]}

        data: {"id": "chatcmpl-0ecc4d0f-3320-4927-8e9b-d95bf58233b2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " JxK"}}]}

        data: {"id": "chatcmpl-0ecc4d0f-3320-4927-8e9b-d95bf58233b2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Ut"}}]}

        data: {"id": "chatcmpl-0ecc4d0f-3320-4927-8e9b-d95bf58233b2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-0ecc4d0f-3320-4927-8e9b-d95bf58233b2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " VUYe"}}]}

        data: {"id": "chatcmpl-0ecc4d0f-3320-4927-8e9b-d95bf58233b2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " UZW"}}]}

        data: {"id": "chatcmpl-0ecc4d0f-3320-4927-8e9b-d95bf58233b2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-0ecc4d0f-3320-4927-8e9b-d95bf58233b2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "MS"}}]}

        data: {"id": "chatcmpl-0ecc4d0f-3320-4927-8e9b-d95bf58233b2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " here,"}}]}

        data: {"id": "chatcmpl-0ecc4d0f-3320-4927-8e9b-d95bf58233b2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-0ecc4d0f-3320-4927-8e9b-d95bf58233b2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " UgUiZ"}}]}

        data: {"id": "chatcmpl-0ecc4d0f-3320-4927-8e9b-d95bf58233b2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613310, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-0ecc4d0f-3320-4927-8e9b-d95bf58233b2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613310, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 337}}}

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
      string: '{"id": "chatcmpl-96dd424e-b3bc-4ae3-a5ac-d50edf8afd0c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613267, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
      string: '{"id": "chatcmpl-935f3c63-ee85-4973-a082-8ae19b65180a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "The Answer is no, Answer no, answer: maybe so, final yes it is"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 337}}}'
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

        data: {"id": "chatcmpl-2909dc53-78f5-43b0-ab1b-acddda244aab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "theEND"}}]}

        data: {"id": "chatcmpl-2909dc53-78f5-43b0-ab1b-acddda244aab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-2909dc53-78f5-43b0-ab1b-acddda244aab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " STOPS,"}}]}

        data: {"id": "chatcmpl-2909dc53-78f5-43b0-ab1b-acddda244aab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-2909dc53-78f5-43b0-ab1b-acddda244aab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " User:"}}]}

        data: {"id": "chatcmpl-2909dc53-78f5-43b0-ab1b-acddda244aab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with"}}]}

        data: {"id": "chatcmpl-2909dc53-78f5-43b0-ab1b-acddda244aab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-2909dc53-78f5-43b0-ab1b-acddda244aab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " words"}}]}

        data: {"id": "chatcmpl-2909dc53-78f5-43b0-ab1b-acddda244aab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-2909dc53-78f5-43b0-ab1b-acddda244aab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "**User:"}}]}

        data: {"id": "chatcmpl-2909dc53-78f5-43b0-ab1b-acddda244aab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "**"}}]}

        data: {"id": "chatcmpl-2909dc53-78f5-43b0-ab1b-acddda244aab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " not"}}]}

        data: {"id": "chatcmpl-2909dc53-78f5-43b0-ab1b-acddda244aab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " yet,"}}]}

        data: {"id": "chatcmpl-2909dc53-78f5-43b0-ab1b-acddda244aab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-2909dc53-78f5-43b0-ab1b-acddda244aab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "User:"}}]}

        data: {"id": "chatcmpl-2909dc53-78f5-43b0-ab1b-acddda244aab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " yes"}}]}

        data: {"id": "chatcmpl-2909dc53-78f5-43b0-ab1b-acddda244aab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-2909dc53-78f5-43b0-ab1b-acddda244aab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-2909dc53-78f5-43b0-ab1b-acddda244aab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-2909dc53-78f5-43b0-ab1b-acddda244aab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613268, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 19, "total_tokens": 357, "prompt_tokens_details": {"cached_tokens": 17}}}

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

        data: {"id": "chatcmpl-befffedc-1f0b-4660-98ec-f49472102650", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "theEND"}}]}

        data: {"id": "chatcmpl-befffedc-1f0b-4660-98ec-f49472102650", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-befffedc-1f0b-4660-98ec-f49472102650", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " STOPS,"}}]}

        data: {"id": "chatcmpl-befffedc-1f0b-4660-98ec-f49472102650", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-befffedc-1f0b-4660-98ec-f49472102650", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " User:"}}]}

        data: {"id": "chatcmpl-befffedc-1f0b-4660-98ec-f49472102650", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with"}}]}

        data: {"id": "chatcmpl-befffedc-1f0b-4660-98ec-f49472102650", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two words"}}]}

        data: {"id": "chatcmpl-befffedc-1f0b-4660-98ec-f49472102650", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n**User:"}}]}

        data: {"id": "chatcmpl-befffedc-1f0b-4660-98ec-f49472102650", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "**"}}]}

        data: {"id": "chatcmpl-befffedc-1f0b-4660-98ec-f49472102650", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " no"}}]}

        data: {"id": "chatcmpl-befffedc-1f0b-4660-98ec-f49472102650", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "t yet,"}}]}

        data: {"id": "chatcmpl-befffedc-1f0b-4660-98ec-f49472102650", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " yes"}}]}

        data: {"id": "chatcmpl-befffedc-1f0b-4660-98ec-f49472102650", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-befffedc-1f0b-4660-98ec-f49472102650", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-befffedc-1f0b-4660-98ec-f49472102650", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-befffedc-1f0b-4660-98ec-f49472102650", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613268, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 19, "total_tokens": 357, "prompt_tokens_details": {"cached_tokens": 337}}}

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
      string: '{"id": "chatcmpl-18de5298-b7d5-4b45-bd87-a09c1892afa6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613297, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "theEND and STOPS, a User: with two words\n**User:** not yet,\nUser: yes and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 19, "total_tokens": 357, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
      string: '{"id": "chatcmpl-be5167a8-6494-48d9-aafb-b5dd0eb3df7b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "theEND and STOPS, a User: with two words\n**User:** not yet, yes and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 19, "total_tokens": 357, "prompt_tokens_details": {"cached_tokens": 337}}}'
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

        data: {"id": "chatcmpl-d465e8fc-3172-4dcf-b5d5-e4be7f8d89e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "theEND"}}]}

        data: {"id": "chatcmpl-d465e8fc-3172-4dcf-b5d5-e4be7f8d89e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-d465e8fc-3172-4dcf-b5d5-e4be7f8d89e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " STOPS,"}}]}

        data: {"id": "chatcmpl-d465e8fc-3172-4dcf-b5d5-e4be7f8d89e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-d465e8fc-3172-4dcf-b5d5-e4be7f8d89e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " User:"}}]}

        data: {"id": "chatcmpl-d465e8fc-3172-4dcf-b5d5-e4be7f8d89e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with"}}]}

        data: {"id": "chatcmpl-d465e8fc-3172-4dcf-b5d5-e4be7f8d89e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-d465e8fc-3172-4dcf-b5d5-e4be7f8d89e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " words"}}]}

        data: {"id": "chatcmpl-d465e8fc-3172-4dcf-b5d5-e4be7f8d89e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n**User:"}}]}

        data: {"id": "chatcmpl-d465e8fc-3172-4dcf-b5d5-e4be7f8d89e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "**"}}]}

        data: {"id": "chatcmpl-d465e8fc-3172-4dcf-b5d5-e4be7f8d89e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " not"}}]}

        data: {"id": "chatcmpl-d465e8fc-3172-4dcf-b5d5-e4be7f8d89e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " yet,"}}]}

        data: {"id": "chatcmpl-d465e8fc-3172-4dcf-b5d5-e4be7f8d89e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " yes"}}]}

        data: {"id": "chatcmpl-d465e8fc-3172-4dcf-b5d5-e4be7f8d89e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-d465e8fc-3172-4dcf-b5d5-e4be7f8d89e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-d465e8fc-3172-4dcf-b5d5-e4be7f8d89e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-d465e8fc-3172-4dcf-b5d5-e4be7f8d89e5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613298, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 19, "total_tokens": 357, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-24d5334c-a3eb-41a1-923a-2828a9a9492f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "theEND"}}]}

        data: {"id": "chatcmpl-24d5334c-a3eb-41a1-923a-2828a9a9492f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-24d5334c-a3eb-41a1-923a-2828a9a9492f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " STOPS,"}}]}

        data: {"id": "chatcmpl-24d5334c-a3eb-41a1-923a-2828a9a9492f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-24d5334c-a3eb-41a1-923a-2828a9a9492f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " User:"}}]}

        data: {"id": "chatcmpl-24d5334c-a3eb-41a1-923a-2828a9a9492f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with"}}]}

        data: {"id": "chatcmpl-24d5334c-a3eb-41a1-923a-2828a9a9492f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two words"}}]}

        data: {"id": "chatcmpl-24d5334c-a3eb-41a1-923a-2828a9a9492f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n**User:"}}]}

        data: {"id": "chatcmpl-24d5334c-a3eb-41a1-923a-2828a9a9492f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "**"}}]}

        data: {"id": "chatcmpl-24d5334c-a3eb-41a1-923a-2828a9a9492f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " no"}}]}

        data: {"id": "chatcmpl-24d5334c-a3eb-41a1-923a-2828a9a9492f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "t yet,"}}]}

        data: {"id": "chatcmpl-24d5334c-a3eb-41a1-923a-2828a9a9492f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " yes"}}]}

        data: {"id": "chatcmpl-24d5334c-a3eb-41a1-923a-2828a9a9492f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-24d5334c-a3eb-41a1-923a-2828a9a9492f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-24d5334c-a3eb-41a1-923a-2828a9a9492f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-24d5334c-a3eb-41a1-923a-2828a9a9492f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613298, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 19, "total_tokens": 357, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-ab06ec15-e755-40f9-98fb-34b1c10aea3e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "theEND"}}]}

        data: {"id": "chatcmpl-ab06ec15-e755-40f9-98fb-34b1c10aea3e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-ab06ec15-e755-40f9-98fb-34b1c10aea3e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " STOPS,"}}]}

        data: {"id": "chatcmpl-ab06ec15-e755-40f9-98fb-34b1c10aea3e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-ab06ec15-e755-40f9-98fb-34b1c10aea3e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " User:"}}]}

        data: {"id": "chatcmpl-ab06ec15-e755-40f9-98fb-34b1c10aea3e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with"}}]}

        data: {"id": "chatcmpl-ab06ec15-e755-40f9-98fb-34b1c10aea3e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-ab06ec15-e755-40f9-98fb-34b1c10aea3e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " words"}}]}

        data: {"id": "chatcmpl-ab06ec15-e755-40f9-98fb-34b1c10aea3e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n**User:"}}]}

        data: {"id": "chatcmpl-ab06ec15-e755-40f9-98fb-34b1c10aea3e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "**"}}]}

        data: {"id": "chatcmpl-ab06ec15-e755-40f9-98fb-34b1c10aea3e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " not"}}]}

        data: {"id": "chatcmpl-ab06ec15-e755-40f9-98fb-34b1c10aea3e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " yet,"}}]}

        data: {"id": "chatcmpl-ab06ec15-e755-40f9-98fb-34b1c10aea3e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " yes"}}]}

        data: {"id": "chatcmpl-ab06ec15-e755-40f9-98fb-34b1c10aea3e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-ab06ec15-e755-40f9-98fb-34b1c10aea3e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-ab06ec15-e755-40f9-98fb-34b1c10aea3e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-ab06ec15-e755-40f9-98fb-34b1c10aea3e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613298, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 19, "total_tokens": 357, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-dde14d62-6ed0-4f7c-ab91-0b0b6c1c9be3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "theEND"}}]}

        data: {"id": "chatcmpl-dde14d62-6ed0-4f7c-ab91-0b0b6c1c9be3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-dde14d62-6ed0-4f7c-ab91-0b0b6c1c9be3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " STOPS,"}}]}

        data: {"id": "chatcmpl-dde14d62-6ed0-4f7c-ab91-0b0b6c1c9be3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-dde14d62-6ed0-4f7c-ab91-0b0b6c1c9be3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " User:"}}]}

        data: {"id": "chatcmpl-dde14d62-6ed0-4f7c-ab91-0b0b6c1c9be3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with"}}]}

        data: {"id": "chatcmpl-dde14d62-6ed0-4f7c-ab91-0b0b6c1c9be3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-dde14d62-6ed0-4f7c-ab91-0b0b6c1c9be3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " words"}}]}

        data: {"id": "chatcmpl-dde14d62-6ed0-4f7c-ab91-0b0b6c1c9be3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-dde14d62-6ed0-4f7c-ab91-0b0b6c1c9be3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "**User:"}}]}

        data: {"id": "chatcmpl-dde14d62-6ed0-4f7c-ab91-0b0b6c1c9be3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "**"}}]}

        data: {"id": "chatcmpl-dde14d62-6ed0-4f7c-ab91-0b0b6c1c9be3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " not"}}]}

        data: {"id": "chatcmpl-dde14d62-6ed0-4f7c-ab91-0b0b6c1c9be3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " yet,"}}]}

        data: {"id": "chatcmpl-dde14d62-6ed0-4f7c-ab91-0b0b6c1c9be3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\nUser:"}}]}

        data: {"id": "chatcmpl-dde14d62-6ed0-4f7c-ab91-0b0b6c1c9be3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " yes"}}]}

        data: {"id": "chatcmpl-dde14d62-6ed0-4f7c-ab91-0b0b6c1c9be3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-dde14d62-6ed0-4f7c-ab91-0b0b6c1c9be3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-dde14d62-6ed0-4f7c-ab91-0b0b6c1c9be3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613298, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-dde14d62-6ed0-4f7c-ab91-0b0b6c1c9be3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613298, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 30}}}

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

        data: {"id": "chatcmpl-f2026650-1744-41a0-88e7-a0efe12cc8aa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "theEND"}}]}

        data: {"id": "chatcmpl-f2026650-1744-41a0-88e7-a0efe12cc8aa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-f2026650-1744-41a0-88e7-a0efe12cc8aa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " STOPS,"}}]}

        data: {"id": "chatcmpl-f2026650-1744-41a0-88e7-a0efe12cc8aa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-f2026650-1744-41a0-88e7-a0efe12cc8aa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " User:"}}]}

        data: {"id": "chatcmpl-f2026650-1744-41a0-88e7-a0efe12cc8aa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with"}}]}

        data: {"id": "chatcmpl-f2026650-1744-41a0-88e7-a0efe12cc8aa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two words"}}]}

        data: {"id": "chatcmpl-f2026650-1744-41a0-88e7-a0efe12cc8aa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n**User:"}}]}

        data: {"id": "chatcmpl-f2026650-1744-41a0-88e7-a0efe12cc8aa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "**"}}]}

        data: {"id": "chatcmpl-f2026650-1744-41a0-88e7-a0efe12cc8aa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " no"}}]}

        data: {"id": "chatcmpl-f2026650-1744-41a0-88e7-a0efe12cc8aa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "t yet,"}}]}

        data: {"id": "chatcmpl-f2026650-1744-41a0-88e7-a0efe12cc8aa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " yes"}}]}

        data: {"id": "chatcmpl-f2026650-1744-41a0-88e7-a0efe12cc8aa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-f2026650-1744-41a0-88e7-a0efe12cc8aa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-f2026650-1744-41a0-88e7-a0efe12cc8aa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-f2026650-1744-41a0-88e7-a0efe12cc8aa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613299, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-cb5478e3-6f4d-4a69-8883-74784394695b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "theEND"}}]}

        data: {"id": "chatcmpl-cb5478e3-6f4d-4a69-8883-74784394695b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-cb5478e3-6f4d-4a69-8883-74784394695b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " STOPS,"}}]}

        data: {"id": "chatcmpl-cb5478e3-6f4d-4a69-8883-74784394695b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-cb5478e3-6f4d-4a69-8883-74784394695b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " User:"}}]}

        data: {"id": "chatcmpl-cb5478e3-6f4d-4a69-8883-74784394695b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with"}}]}

        data: {"id": "chatcmpl-cb5478e3-6f4d-4a69-8883-74784394695b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-cb5478e3-6f4d-4a69-8883-74784394695b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " words"}}]}

        data: {"id": "chatcmpl-cb5478e3-6f4d-4a69-8883-74784394695b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-cb5478e3-6f4d-4a69-8883-74784394695b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "**User:"}}]}

        data: {"id": "chatcmpl-cb5478e3-6f4d-4a69-8883-74784394695b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "**"}}]}

        data: {"id": "chatcmpl-cb5478e3-6f4d-4a69-8883-74784394695b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " not"}}]}

        data: {"id": "chatcmpl-cb5478e3-6f4d-4a69-8883-74784394695b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " yet,"}}]}

        data: {"id": "chatcmpl-cb5478e3-6f4d-4a69-8883-74784394695b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-cb5478e3-6f4d-4a69-8883-74784394695b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "U"}}]}

        data: {"id": "chatcmpl-cb5478e3-6f4d-4a69-8883-74784394695b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "s"}}]}

        data: {"id": "chatcmpl-cb5478e3-6f4d-4a69-8883-74784394695b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "e"}}]}

        data: {"id": "chatcmpl-cb5478e3-6f4d-4a69-8883-74784394695b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "r"}}]}

        data: {"id": "chatcmpl-cb5478e3-6f4d-4a69-8883-74784394695b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ":"}}]}

        data: {"id": "chatcmpl-cb5478e3-6f4d-4a69-8883-74784394695b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " yes"}}]}

        data: {"id": "chatcmpl-cb5478e3-6f4d-4a69-8883-74784394695b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-cb5478e3-6f4d-4a69-8883-74784394695b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-cb5478e3-6f4d-4a69-8883-74784394695b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-cb5478e3-6f4d-4a69-8883-74784394695b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613299, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 23, "total_tokens": 361, "prompt_tokens_details": {"cached_tokens": 31}}}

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

        data: {"id": "chatcmpl-fd93295a-f3ff-4ffb-8f8b-9ad32bc50f45", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "theEND"}}]}

        data: {"id": "chatcmpl-fd93295a-f3ff-4ffb-8f8b-9ad32bc50f45", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-fd93295a-f3ff-4ffb-8f8b-9ad32bc50f45", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " STOPS,"}}]}

        data: {"id": "chatcmpl-fd93295a-f3ff-4ffb-8f8b-9ad32bc50f45", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-fd93295a-f3ff-4ffb-8f8b-9ad32bc50f45", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " User:"}}]}

        data: {"id": "chatcmpl-fd93295a-f3ff-4ffb-8f8b-9ad32bc50f45", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with"}}]}

        data: {"id": "chatcmpl-fd93295a-f3ff-4ffb-8f8b-9ad32bc50f45", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two words"}}]}

        data: {"id": "chatcmpl-fd93295a-f3ff-4ffb-8f8b-9ad32bc50f45", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n**User:"}}]}

        data: {"id": "chatcmpl-fd93295a-f3ff-4ffb-8f8b-9ad32bc50f45", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "**"}}]}

        data: {"id": "chatcmpl-fd93295a-f3ff-4ffb-8f8b-9ad32bc50f45", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " no"}}]}

        data: {"id": "chatcmpl-fd93295a-f3ff-4ffb-8f8b-9ad32bc50f45", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "t yet,"}}]}

        data: {"id": "chatcmpl-fd93295a-f3ff-4ffb-8f8b-9ad32bc50f45", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-fd93295a-f3ff-4ffb-8f8b-9ad32bc50f45", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613299, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 19, "total_tokens": 357, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-1f1c14c6-bbc9-49ac-b18a-1b1e7bd1f973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "5h1JKG"}}]}

        data: {"id": "chatcmpl-1f1c14c6-bbc9-49ac-b18a-1b1e7bd1f973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Can0"}}]}

        data: {"id": "chatcmpl-1f1c14c6-bbc9-49ac-b18a-1b1e7bd1f973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "CVXLQV,"}}]}

        data: {"id": "chatcmpl-1f1c14c6-bbc9-49ac-b18a-1b1e7bd1f973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Ca"}}]}

        data: {"id": "chatcmpl-1f1c14c6-bbc9-49ac-b18a-1b1e7bd1f973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "CZ413F"}}]}

        data: {"id": "chatcmpl-1f1c14c6-bbc9-49ac-b18a-1b1e7bd1f973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "C6i5h"}}]}

        data: {"id": "chatcmpl-1f1c14c6-bbc9-49ac-b18a-1b1e7bd1f973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "C562"}}]}

        data: {"id": "chatcmpl-1f1c14c6-bbc9-49ac-b18a-1b1e7bd1f973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "C62304"}}]}

        data: {"id": "chatcmpl-1f1c14c6-bbc9-49ac-b18a-1b1e7bd1f973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "B"}}]}

        data: {"id": "chatcmpl-1f1c14c6-bbc9-49ac-b18a-1b1e7bd1f973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "**Z413F"}}]}

        data: {"id": "chatcmpl-1f1c14c6-bbc9-49ac-b18a-1b1e7bd1f973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "**"}}]}

        data: {"id": "chatcmpl-1f1c14c6-bbc9-49ac-b18a-1b1e7bd1f973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Cn25"}}]}

        data: {"id": "chatcmpl-1f1c14c6-bbc9-49ac-b18a-1b1e7bd1f973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Cy15,"}}]}

        data: {"id": "chatcmpl-1f1c14c6-bbc9-49ac-b18a-1b1e7bd1f973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "B"}}]}

        data: {"id": "chatcmpl-1f1c14c6-bbc9-49ac-b18a-1b1e7bd1f973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Z413F"}}]}

        data: {"id": "chatcmpl-1f1c14c6-bbc9-49ac-b18a-1b1e7bd1f973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Cy14"}}]}

        data: {"id": "chatcmpl-1f1c14c6-bbc9-49ac-b18a-1b1e7bd1f973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Can0"}}]}

        data: {"id": "chatcmpl-1f1c14c6-bbc9-49ac-b18a-1b1e7bd1f973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Cm231"}}]}

        data: {"id": "chatcmpl-1f1c14c6-bbc9-49ac-b18a-1b1e7bd1f973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-1f1c14c6-bbc9-49ac-b18a-1b1e7bd1f973", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613299, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 19, "total_tokens": 357, "prompt_tokens_details": {"cached_tokens": 17}}}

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

        data: {"id": "chatcmpl-d5f43caf-bb5c-402e-bd7a-d46ceb21af81", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "5h1JKG"}}]}

        data: {"id": "chatcmpl-d5f43caf-bb5c-402e-bd7a-d46ceb21af81", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Can0"}}]}

        data: {"id": "chatcmpl-d5f43caf-bb5c-402e-bd7a-d46ceb21af81", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "CVXLQV,"}}]}

        data: {"id": "chatcmpl-d5f43caf-bb5c-402e-bd7a-d46ceb21af81", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Ca"}}]}

        data: {"id": "chatcmpl-d5f43caf-bb5c-402e-bd7a-d46ceb21af81", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "CZ413F"}}]}

        data: {"id": "chatcmpl-d5f43caf-bb5c-402e-bd7a-d46ceb21af81", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "C6i5h"}}]}

        data: {"id": "chatcmpl-d5f43caf-bb5c-402e-bd7a-d46ceb21af81", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "C562C62304"}}]}

        data: {"id": "chatcmpl-d5f43caf-bb5c-402e-bd7a-d46ceb21af81", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "B**Z413F"}}]}

        data: {"id": "chatcmpl-d5f43caf-bb5c-402e-bd7a-d46ceb21af81", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "**"}}]}

        data: {"id": "chatcmpl-d5f43caf-bb5c-402e-bd7a-d46ceb21af81", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Cn2"}}]}

        data: {"id": "chatcmpl-d5f43caf-bb5c-402e-bd7a-d46ceb21af81", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "5Cy15,"}}]}

        data: {"id": "chatcmpl-d5f43caf-bb5c-402e-bd7a-d46ceb21af81", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Cy14"}}]}

        data: {"id": "chatcmpl-d5f43caf-bb5c-402e-bd7a-d46ceb21af81", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Can0"}}]}

        data: {"id": "chatcmpl-d5f43caf-bb5c-402e-bd7a-d46ceb21af81", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Cm231"}}]}

        data: {"id": "chatcmpl-d5f43caf-bb5c-402e-bd7a-d46ceb21af81", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-d5f43caf-bb5c-402e-bd7a-d46ceb21af81", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613299, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 19, "total_tokens": 357, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-07afa841-d00a-49fc-abef-e3eac42d736e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Tom"}}]}

        data: {"id": "chatcmpl-07afa841-d00a-49fc-abef-e3eac42d736e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " &"}}]}

        data: {"id": "chatcmpl-07afa841-d00a-49fc-abef-e3eac42d736e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Jerry"}}]}

        data: {"id": "chatcmpl-07afa841-d00a-49fc-abef-e3eac42d736e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " reach"}}]}

        data: {"id": "chatcmpl-07afa841-d00a-49fc-abef-e3eac42d736e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-07afa841-d00a-49fc-abef-e3eac42d736e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-07afa841-d00a-49fc-abef-e3eac42d736e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-07afa841-d00a-49fc-abef-e3eac42d736e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "of"}}]}

        data: {"id": "chatcmpl-07afa841-d00a-49fc-abef-e3eac42d736e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-07afa841-d00a-49fc-abef-e3eac42d736e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " path"}}]}

        data: {"id": "chatcmpl-07afa841-d00a-49fc-abef-e3eac42d736e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " C:\\new"}}]}

        data: {"id": "chatcmpl-07afa841-d00a-49fc-abef-e3eac42d736e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-07afa841-d00a-49fc-abef-e3eac42d736e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-07afa841-d00a-49fc-abef-e3eac42d736e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-07afa841-d00a-49fc-abef-e3eac42d736e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613269, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 14, "total_tokens": 352, "prompt_tokens_details": {"cached_tokens": 17}}}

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

        data: {"id": "chatcmpl-4abd326e-6fa3-4b87-b20c-5af7e9149419", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Tom"}}]}

        data: {"id": "chatcmpl-4abd326e-6fa3-4b87-b20c-5af7e9149419", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-4abd326e-6fa3-4b87-b20c-5af7e9149419", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "& Jerry"}}]}

        data: {"id": "chatcmpl-4abd326e-6fa3-4b87-b20c-5af7e9149419", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " reach"}}]}

        data: {"id": "chatcmpl-4abd326e-6fa3-4b87-b20c-5af7e9149419", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-4abd326e-6fa3-4b87-b20c-5af7e9149419", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-4abd326e-6fa3-4b87-b20c-5af7e9149419", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-4abd326e-6fa3-4b87-b20c-5af7e9149419", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "of"}}]}

        data: {"id": "chatcmpl-4abd326e-6fa3-4b87-b20c-5af7e9149419", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-4abd326e-6fa3-4b87-b20c-5af7e9149419", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " path"}}]}

        data: {"id": "chatcmpl-4abd326e-6fa3-4b87-b20c-5af7e9149419", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " C:ew"}}]}

        data: {"id": "chatcmpl-4abd326e-6fa3-4b87-b20c-5af7e9149419", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-4abd326e-6fa3-4b87-b20c-5af7e9149419", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-4abd326e-6fa3-4b87-b20c-5af7e9149419", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-4abd326e-6fa3-4b87-b20c-5af7e9149419", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613269, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 14, "total_tokens": 352, "prompt_tokens_details": {"cached_tokens": 337}}}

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
      string: '{"id": "chatcmpl-18938124-e7b2-470f-9704-cbe83bf7c0e9", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Tom & Jerry reach the END\nof the path C:\\new and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 14, "total_tokens": 352, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
      string: '{"id": "chatcmpl-671cc921-f304-4111-8ce6-cea44b0cbd0c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Tom & Jerry reach the END\nof the path C:ew and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 14, "total_tokens": 352, "prompt_tokens_details": {"cached_tokens": 337}}}'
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

        data: {"id": "chatcmpl-b533df82-8f4d-4b09-a63a-98c4be38941b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Tom"}}]}

        data: {"id": "chatcmpl-b533df82-8f4d-4b09-a63a-98c4be38941b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " &"}}]}

        data: {"id": "chatcmpl-b533df82-8f4d-4b09-a63a-98c4be38941b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Jerry"}}]}

        data: {"id": "chatcmpl-b533df82-8f4d-4b09-a63a-98c4be38941b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " reach"}}]}

        data: {"id": "chatcmpl-b533df82-8f4d-4b09-a63a-98c4be38941b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-b533df82-8f4d-4b09-a63a-98c4be38941b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-b533df82-8f4d-4b09-a63a-98c4be38941b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-b533df82-8f4d-4b09-a63a-98c4be38941b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "of"}}]}

        data: {"id": "chatcmpl-b533df82-8f4d-4b09-a63a-98c4be38941b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-b533df82-8f4d-4b09-a63a-98c4be38941b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " path"}}]}

        data: {"id": "chatcmpl-b533df82-8f4d-4b09-a63a-98c4be38941b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " C:ew"}}]}

        data: {"id": "chatcmpl-b533df82-8f4d-4b09-a63a-98c4be38941b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-b533df82-8f4d-4b09-a63a-98c4be38941b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-b533df82-8f4d-4b09-a63a-98c4be38941b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-b533df82-8f4d-4b09-a63a-98c4be38941b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613295, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 14, "total_tokens": 352, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-eb78155e-20aa-49ea-bab8-ea420e9082cc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Tom"}}]}

        data: {"id": "chatcmpl-eb78155e-20aa-49ea-bab8-ea420e9082cc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-eb78155e-20aa-49ea-bab8-ea420e9082cc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "& Jerry"}}]}

        data: {"id": "chatcmpl-eb78155e-20aa-49ea-bab8-ea420e9082cc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " reach"}}]}

        data: {"id": "chatcmpl-eb78155e-20aa-49ea-bab8-ea420e9082cc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-eb78155e-20aa-49ea-bab8-ea420e9082cc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-eb78155e-20aa-49ea-bab8-ea420e9082cc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-eb78155e-20aa-49ea-bab8-ea420e9082cc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "of"}}]}

        data: {"id": "chatcmpl-eb78155e-20aa-49ea-bab8-ea420e9082cc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-eb78155e-20aa-49ea-bab8-ea420e9082cc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " path"}}]}

        data: {"id": "chatcmpl-eb78155e-20aa-49ea-bab8-ea420e9082cc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " C:ew"}}]}

        data: {"id": "chatcmpl-eb78155e-20aa-49ea-bab8-ea420e9082cc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-eb78155e-20aa-49ea-bab8-ea420e9082cc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-eb78155e-20aa-49ea-bab8-ea420e9082cc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-eb78155e-20aa-49ea-bab8-ea420e9082cc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613295, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 14, "total_tokens": 352, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-216d3c60-e9ea-4c33-938a-7338bb86c5ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Tom"}}]}

        data: {"id": "chatcmpl-216d3c60-e9ea-4c33-938a-7338bb86c5ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " &"}}]}

        data: {"id": "chatcmpl-216d3c60-e9ea-4c33-938a-7338bb86c5ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Jerry"}}]}

        data: {"id": "chatcmpl-216d3c60-e9ea-4c33-938a-7338bb86c5ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " reach"}}]}

        data: {"id": "chatcmpl-216d3c60-e9ea-4c33-938a-7338bb86c5ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-216d3c60-e9ea-4c33-938a-7338bb86c5ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-216d3c60-e9ea-4c33-938a-7338bb86c5ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-216d3c60-e9ea-4c33-938a-7338bb86c5ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "of"}}]}

        data: {"id": "chatcmpl-216d3c60-e9ea-4c33-938a-7338bb86c5ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-216d3c60-e9ea-4c33-938a-7338bb86c5ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " path"}}]}

        data: {"id": "chatcmpl-216d3c60-e9ea-4c33-938a-7338bb86c5ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " C:ew"}}]}

        data: {"id": "chatcmpl-216d3c60-e9ea-4c33-938a-7338bb86c5ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-216d3c60-e9ea-4c33-938a-7338bb86c5ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-216d3c60-e9ea-4c33-938a-7338bb86c5ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-216d3c60-e9ea-4c33-938a-7338bb86c5ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613295, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 14, "total_tokens": 352, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-81beb66b-f20a-47e9-adff-4daa410465c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Tom"}}]}

        data: {"id": "chatcmpl-81beb66b-f20a-47e9-adff-4daa410465c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " &"}}]}

        data: {"id": "chatcmpl-81beb66b-f20a-47e9-adff-4daa410465c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Jerry"}}]}

        data: {"id": "chatcmpl-81beb66b-f20a-47e9-adff-4daa410465c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " reach"}}]}

        data: {"id": "chatcmpl-81beb66b-f20a-47e9-adff-4daa410465c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-81beb66b-f20a-47e9-adff-4daa410465c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-81beb66b-f20a-47e9-adff-4daa410465c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-81beb66b-f20a-47e9-adff-4daa410465c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "of"}}]}

        data: {"id": "chatcmpl-81beb66b-f20a-47e9-adff-4daa410465c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-81beb66b-f20a-47e9-adff-4daa410465c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " path"}}]}

        data: {"id": "chatcmpl-81beb66b-f20a-47e9-adff-4daa410465c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " C:"}}]}

        data: {"id": "chatcmpl-81beb66b-f20a-47e9-adff-4daa410465c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\\n"}}]}

        data: {"id": "chatcmpl-81beb66b-f20a-47e9-adff-4daa410465c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ew"}}]}

        data: {"id": "chatcmpl-81beb66b-f20a-47e9-adff-4daa410465c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-81beb66b-f20a-47e9-adff-4daa410465c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-81beb66b-f20a-47e9-adff-4daa410465c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-81beb66b-f20a-47e9-adff-4daa410465c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613295, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 27}}}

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

        data: {"id": "chatcmpl-674b815a-96c6-4ee6-a00e-6d21cf48ae7c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Tom"}}]}

        data: {"id": "chatcmpl-674b815a-96c6-4ee6-a00e-6d21cf48ae7c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-674b815a-96c6-4ee6-a00e-6d21cf48ae7c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "& Jerry"}}]}

        data: {"id": "chatcmpl-674b815a-96c6-4ee6-a00e-6d21cf48ae7c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " reach"}}]}

        data: {"id": "chatcmpl-674b815a-96c6-4ee6-a00e-6d21cf48ae7c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-674b815a-96c6-4ee6-a00e-6d21cf48ae7c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-674b815a-96c6-4ee6-a00e-6d21cf48ae7c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-674b815a-96c6-4ee6-a00e-6d21cf48ae7c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "of"}}]}

        data: {"id": "chatcmpl-674b815a-96c6-4ee6-a00e-6d21cf48ae7c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-674b815a-96c6-4ee6-a00e-6d21cf48ae7c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " path"}}]}

        data: {"id": "chatcmpl-674b815a-96c6-4ee6-a00e-6d21cf48ae7c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " C:"}}]}

        data: {"id": "chatcmpl-674b815a-96c6-4ee6-a00e-6d21cf48ae7c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ew"}}]}

        data: {"id": "chatcmpl-674b815a-96c6-4ee6-a00e-6d21cf48ae7c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-674b815a-96c6-4ee6-a00e-6d21cf48ae7c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-674b815a-96c6-4ee6-a00e-6d21cf48ae7c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-674b815a-96c6-4ee6-a00e-6d21cf48ae7c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613296, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-98703c9b-762e-4f25-9ab6-a6644bdac64f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Tom"}}]}

        data: {"id": "chatcmpl-98703c9b-762e-4f25-9ab6-a6644bdac64f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " &"}}]}

        data: {"id": "chatcmpl-98703c9b-762e-4f25-9ab6-a6644bdac64f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Jerry"}}]}

        data: {"id": "chatcmpl-98703c9b-762e-4f25-9ab6-a6644bdac64f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " reach"}}]}

        data: {"id": "chatcmpl-98703c9b-762e-4f25-9ab6-a6644bdac64f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-98703c9b-762e-4f25-9ab6-a6644bdac64f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-98703c9b-762e-4f25-9ab6-a6644bdac64f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-98703c9b-762e-4f25-9ab6-a6644bdac64f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "of"}}]}

        data: {"id": "chatcmpl-98703c9b-762e-4f25-9ab6-a6644bdac64f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-98703c9b-762e-4f25-9ab6-a6644bdac64f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " path"}}]}

        data: {"id": "chatcmpl-98703c9b-762e-4f25-9ab6-a6644bdac64f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " C:"}}]}

        data: {"id": "chatcmpl-98703c9b-762e-4f25-9ab6-a6644bdac64f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\\"}}]}

        data: {"id": "chatcmpl-98703c9b-762e-4f25-9ab6-a6644bdac64f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-98703c9b-762e-4f25-9ab6-a6644bdac64f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ew"}}]}

        data: {"id": "chatcmpl-98703c9b-762e-4f25-9ab6-a6644bdac64f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-98703c9b-762e-4f25-9ab6-a6644bdac64f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-98703c9b-762e-4f25-9ab6-a6644bdac64f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-98703c9b-762e-4f25-9ab6-a6644bdac64f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613296, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 17, "total_tokens": 355, "prompt_tokens_details": {"cached_tokens": 28}}}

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

        data: {"id": "chatcmpl-b768ece7-b6ee-4766-8bd9-9e9b1962c308", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Tom"}}]}

        data: {"id": "chatcmpl-b768ece7-b6ee-4766-8bd9-9e9b1962c308", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-b768ece7-b6ee-4766-8bd9-9e9b1962c308", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "& Jerry"}}]}

        data: {"id": "chatcmpl-b768ece7-b6ee-4766-8bd9-9e9b1962c308", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " reach"}}]}

        data: {"id": "chatcmpl-b768ece7-b6ee-4766-8bd9-9e9b1962c308", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-b768ece7-b6ee-4766-8bd9-9e9b1962c308", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-b768ece7-b6ee-4766-8bd9-9e9b1962c308", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-b768ece7-b6ee-4766-8bd9-9e9b1962c308", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "of"}}]}

        data: {"id": "chatcmpl-b768ece7-b6ee-4766-8bd9-9e9b1962c308", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-b768ece7-b6ee-4766-8bd9-9e9b1962c308", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " path"}}]}

        data: {"id": "chatcmpl-b768ece7-b6ee-4766-8bd9-9e9b1962c308", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " C:"}}]}

        data: {"id": "chatcmpl-b768ece7-b6ee-4766-8bd9-9e9b1962c308", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-b768ece7-b6ee-4766-8bd9-9e9b1962c308", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613296, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-07d5342c-43b7-4225-9621-4c97e5cbd603", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "To1"}}]}

        data: {"id": "chatcmpl-07d5342c-43b7-4225-9621-4c97e5cbd603", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " I"}}]}

        data: {"id": "chatcmpl-07d5342c-43b7-4225-9621-4c97e5cbd603", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Jerry"}}]}

        data: {"id": "chatcmpl-07d5342c-43b7-4225-9621-4c97e5cbd603", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " reZch"}}]}

        data: {"id": "chatcmpl-07d5342c-43b7-4225-9621-4c97e5cbd603", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-07d5342c-43b7-4225-9621-4c97e5cbd603", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " UVS"}}]}

        data: {"id": "chatcmpl-07d5342c-43b7-4225-9621-4c97e5cbd603", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-07d5342c-43b7-4225-9621-4c97e5cbd603", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "of"}}]}

        data: {"id": "chatcmpl-07d5342c-43b7-4225-9621-4c97e5cbd603", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-07d5342c-43b7-4225-9621-4c97e5cbd603", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 4Zth"}}]}

        data: {"id": "chatcmpl-07d5342c-43b7-4225-9621-4c97e5cbd603", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " C:X3ew"}}]}

        data: {"id": "chatcmpl-07d5342c-43b7-4225-9621-4c97e5cbd603", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Z3d"}}]}

        data: {"id": "chatcmpl-07d5342c-43b7-4225-9621-4c97e5cbd603", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1ore"}}]}

        data: {"id": "chatcmpl-07d5342c-43b7-4225-9621-4c97e5cbd603", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-07d5342c-43b7-4225-9621-4c97e5cbd603", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613296, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 14, "total_tokens": 352, "prompt_tokens_details": {"cached_tokens": 17}}}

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

        data: {"id": "chatcmpl-5cea2613-5e30-4eb8-a261-1185742d1297", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "To1"}}]}

        data: {"id": "chatcmpl-5cea2613-5e30-4eb8-a261-1185742d1297", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-5cea2613-5e30-4eb8-a261-1185742d1297", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "I Jerry"}}]}

        data: {"id": "chatcmpl-5cea2613-5e30-4eb8-a261-1185742d1297", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " reZch"}}]}

        data: {"id": "chatcmpl-5cea2613-5e30-4eb8-a261-1185742d1297", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-5cea2613-5e30-4eb8-a261-1185742d1297", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " UVS"}}]}

        data: {"id": "chatcmpl-5cea2613-5e30-4eb8-a261-1185742d1297", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-5cea2613-5e30-4eb8-a261-1185742d1297", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "of"}}]}

        data: {"id": "chatcmpl-5cea2613-5e30-4eb8-a261-1185742d1297", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-5cea2613-5e30-4eb8-a261-1185742d1297", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 4Zth"}}]}

        data: {"id": "chatcmpl-5cea2613-5e30-4eb8-a261-1185742d1297", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " C:ew"}}]}

        data: {"id": "chatcmpl-5cea2613-5e30-4eb8-a261-1185742d1297", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Z3d"}}]}

        data: {"id": "chatcmpl-5cea2613-5e30-4eb8-a261-1185742d1297", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1ore"}}]}

        data: {"id": "chatcmpl-5cea2613-5e30-4eb8-a261-1185742d1297", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613296, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-5cea2613-5e30-4eb8-a261-1185742d1297", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613296, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 14, "total_tokens": 352, "prompt_tokens_details": {"cached_tokens": 337}}}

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
      string: '{"id": "chatcmpl-cddedafd-60ee-4002-82ba-3c88b7c189f3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Use this or that one here: x<b id=\"{{x}}\">&y and then more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
      string: '{"id": "chatcmpl-d77566aa-0aaf-4ec9-bf2a-d7284f35fc66", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Use this or that one here: xy and then more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}'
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

        data: {"id": "chatcmpl-c6d2ed8b-a8bc-41bb-a814-315a912b001e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Use"}}]}

        data: {"id": "chatcmpl-c6d2ed8b-a8bc-41bb-a814-315a912b001e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " this"}}]}

        data: {"id": "chatcmpl-c6d2ed8b-a8bc-41bb-a814-315a912b001e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " or"}}]}

        data: {"id": "chatcmpl-c6d2ed8b-a8bc-41bb-a814-315a912b001e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " that"}}]}

        data: {"id": "chatcmpl-c6d2ed8b-a8bc-41bb-a814-315a912b001e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " one"}}]}

        data: {"id": "chatcmpl-c6d2ed8b-a8bc-41bb-a814-315a912b001e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " here:"}}]}

        data: {"id": "chatcmpl-c6d2ed8b-a8bc-41bb-a814-315a912b001e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " x<b"}}]}

        data: {"id": "chatcmpl-c6d2ed8b-a8bc-41bb-a814-315a912b001e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " id=\"{{x"}}]}

        data: {"id": "chatcmpl-c6d2ed8b-a8bc-41bb-a814-315a912b001e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "}}\">&y"}}]}

        data: {"id": "chatcmpl-c6d2ed8b-a8bc-41bb-a814-315a912b001e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-c6d2ed8b-a8bc-41bb-a814-315a912b001e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-c6d2ed8b-a8bc-41bb-a814-315a912b001e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-c6d2ed8b-a8bc-41bb-a814-315a912b001e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-c6d2ed8b-a8bc-41bb-a814-315a912b001e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613302, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 17}}}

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

        data: {"id": "chatcmpl-01f0498a-c813-4b0e-82d4-b8a2f365609f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613303, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Use"}}]}

        data: {"id": "chatcmpl-01f0498a-c813-4b0e-82d4-b8a2f365609f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613303, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " this"}}]}

        data: {"id": "chatcmpl-01f0498a-c813-4b0e-82d4-b8a2f365609f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613303, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " or"}}]}

        data: {"id": "chatcmpl-01f0498a-c813-4b0e-82d4-b8a2f365609f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613303, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " that"}}]}

        data: {"id": "chatcmpl-01f0498a-c813-4b0e-82d4-b8a2f365609f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613303, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " one"}}]}

        data: {"id": "chatcmpl-01f0498a-c813-4b0e-82d4-b8a2f365609f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613303, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " here:"}}]}

        data: {"id": "chatcmpl-01f0498a-c813-4b0e-82d4-b8a2f365609f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613303, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " x"}}]}

        data: {"id": "chatcmpl-01f0498a-c813-4b0e-82d4-b8a2f365609f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613303, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "y"}}]}

        data: {"id": "chatcmpl-01f0498a-c813-4b0e-82d4-b8a2f365609f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613303, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-01f0498a-c813-4b0e-82d4-b8a2f365609f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613303, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-01f0498a-c813-4b0e-82d4-b8a2f365609f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613303, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-01f0498a-c813-4b0e-82d4-b8a2f365609f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613303, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-01f0498a-c813-4b0e-82d4-b8a2f365609f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613303, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}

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
      string: '{"id": "chatcmpl-a9e9e55a-f7d3-4563-97d2-01fccf76b03a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613303, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Use this or that one here: xy and then more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
      string: '{"id": "chatcmpl-321d4728-a839-4908-88c9-d9841321898b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613303, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Use this or that one here: xy and then more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
      string: '{"id": "chatcmpl-1b56823e-a7d7-4bc3-b112-606d71f4ae4e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613303, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Use this or that one here: xy and then more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
      string: '{"id": "chatcmpl-262f696b-deab-41f1-a6b7-a20c9f2e4306", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613303, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Use this or that one here: x<b id=\"{{x}}\">&y and then more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 23}}}'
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
      string: '{"id": "chatcmpl-efa40518-0ade-462d-a4bf-e74d2603fa11", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613303, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Use this or that one here: xy and then more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
      string: '{"id": "chatcmpl-d49512c3-a205-4f0f-b379-76d929a9eeb7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613303, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Use this or that one here: x<b id=\"{{x}}\">&y and then more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 23}}}'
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
      string: '{"id": "chatcmpl-5f621bbd-5264-4d8e-ba4c-313c9069dd6d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613303, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Use this or that one here: xy and then more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
      string: '{"id": "chatcmpl-cfb0ad54-3ef6-4969-ba2f-d00d8ed82629", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613303, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Use this or that one here: x<b id=\"{{x}}\">&y and then more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 27, "total_tokens": 365, "prompt_tokens_details": {"cached_tokens": 24}}}'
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
      string: '{"id": "chatcmpl-f5595d5e-b68b-489c-8004-f26c4d19d8af", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613304, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Use this or that one here: x"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 22, "total_tokens": 360, "prompt_tokens_details": {"cached_tokens": 337}}}'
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

        data: {"id": "chatcmpl-c555c132-e9dd-4d92-b109-e92a1c39f6b6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Gr\u00fc\u00dfe,"}}]}

        data: {"id": "chatcmpl-c555c132-e9dd-4d92-b109-e92a1c39f6b6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " caf\u00e9"}}]}

        data: {"id": "chatcmpl-c555c132-e9dd-4d92-b109-e92a1c39f6b6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \ud83c\udf0a"}}]}

        data: {"id": "chatcmpl-c555c132-e9dd-4d92-b109-e92a1c39f6b6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \u3053\u308c\u3067\u7d42\u7d42\u4e86\u3067"}}]}

        data: {"id": "chatcmpl-c555c132-e9dd-4d92-b109-e92a1c39f6b6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u3059"}}]}

        data: {"id": "chatcmpl-c555c132-e9dd-4d92-b109-e92a1c39f6b6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-c555c132-e9dd-4d92-b109-e92a1c39f6b6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-c555c132-e9dd-4d92-b109-e92a1c39f6b6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-c555c132-e9dd-4d92-b109-e92a1c39f6b6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613270, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 17}}}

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

        data: {"id": "chatcmpl-2ba6efc7-1068-4cd0-9ca4-9b2f69ad04b1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Gr\u00fc\u00dfe,"}}]}

        data: {"id": "chatcmpl-2ba6efc7-1068-4cd0-9ca4-9b2f69ad04b1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " caf\u00e9"}}]}

        data: {"id": "chatcmpl-2ba6efc7-1068-4cd0-9ca4-9b2f69ad04b1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \ud83c\udf0a"}}]}

        data: {"id": "chatcmpl-2ba6efc7-1068-4cd0-9ca4-9b2f69ad04b1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \u3053\u308c\u3067\u7d42\u3067"}}]}

        data: {"id": "chatcmpl-2ba6efc7-1068-4cd0-9ca4-9b2f69ad04b1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u3059"}}]}

        data: {"id": "chatcmpl-2ba6efc7-1068-4cd0-9ca4-9b2f69ad04b1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-2ba6efc7-1068-4cd0-9ca4-9b2f69ad04b1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-2ba6efc7-1068-4cd0-9ca4-9b2f69ad04b1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-2ba6efc7-1068-4cd0-9ca4-9b2f69ad04b1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613270, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}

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
      string: '{"id": "chatcmpl-e215323c-02b1-4ac5-adb6-cd79590048b5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613299, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Gr\u00fc\u00dfe, caf\u00e9 \ud83c\udf0a \u3053\u308c\u3067\u7d42\u7d42\u4e86\u3067\u3059 and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
      string: '{"id": "chatcmpl-c849b3dd-aaff-42ea-946a-030d442981dd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Gr\u00fc\u00dfe, caf\u00e9 \ud83c\udf0a \u3053\u308c\u3067\u7d42\u3067\u3059 and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}'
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

        data: {"id": "chatcmpl-f1c9e807-ec12-4d7d-b724-98d1dfa40dae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Gr\u00fc\u00dfe,"}}]}

        data: {"id": "chatcmpl-f1c9e807-ec12-4d7d-b724-98d1dfa40dae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " caf\u00e9"}}]}

        data: {"id": "chatcmpl-f1c9e807-ec12-4d7d-b724-98d1dfa40dae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \ud83c\udf0a"}}]}

        data: {"id": "chatcmpl-f1c9e807-ec12-4d7d-b724-98d1dfa40dae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \u3053\u308c\u3067\u7d42\u3067"}}]}

        data: {"id": "chatcmpl-f1c9e807-ec12-4d7d-b724-98d1dfa40dae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u3059"}}]}

        data: {"id": "chatcmpl-f1c9e807-ec12-4d7d-b724-98d1dfa40dae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-f1c9e807-ec12-4d7d-b724-98d1dfa40dae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-f1c9e807-ec12-4d7d-b724-98d1dfa40dae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-f1c9e807-ec12-4d7d-b724-98d1dfa40dae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613300, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-3ef3b001-f342-42cd-b913-f8e11ffe1989", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Gr\u00fc\u00dfe,"}}]}

        data: {"id": "chatcmpl-3ef3b001-f342-42cd-b913-f8e11ffe1989", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " caf\u00e9"}}]}

        data: {"id": "chatcmpl-3ef3b001-f342-42cd-b913-f8e11ffe1989", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \ud83c\udf0a"}}]}

        data: {"id": "chatcmpl-3ef3b001-f342-42cd-b913-f8e11ffe1989", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \u3053\u308c\u3067\u7d42\u3067"}}]}

        data: {"id": "chatcmpl-3ef3b001-f342-42cd-b913-f8e11ffe1989", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u3059"}}]}

        data: {"id": "chatcmpl-3ef3b001-f342-42cd-b913-f8e11ffe1989", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-3ef3b001-f342-42cd-b913-f8e11ffe1989", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-3ef3b001-f342-42cd-b913-f8e11ffe1989", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-3ef3b001-f342-42cd-b913-f8e11ffe1989", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613300, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-35c7a021-da4c-4af2-a47f-1b4bade2b9d0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Gr\u00fc\u00dfe,"}}]}

        data: {"id": "chatcmpl-35c7a021-da4c-4af2-a47f-1b4bade2b9d0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " caf\u00e9"}}]}

        data: {"id": "chatcmpl-35c7a021-da4c-4af2-a47f-1b4bade2b9d0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \ud83c\udf0a"}}]}

        data: {"id": "chatcmpl-35c7a021-da4c-4af2-a47f-1b4bade2b9d0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \u3053\u308c\u3067\u7d42\u3067"}}]}

        data: {"id": "chatcmpl-35c7a021-da4c-4af2-a47f-1b4bade2b9d0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u3059"}}]}

        data: {"id": "chatcmpl-35c7a021-da4c-4af2-a47f-1b4bade2b9d0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-35c7a021-da4c-4af2-a47f-1b4bade2b9d0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-35c7a021-da4c-4af2-a47f-1b4bade2b9d0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-35c7a021-da4c-4af2-a47f-1b4bade2b9d0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613300, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-a8979b0b-70dd-4390-83ce-cfd318b66e2c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Gr\u00fc\u00dfe,"}}]}

        data: {"id": "chatcmpl-a8979b0b-70dd-4390-83ce-cfd318b66e2c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " caf\u00e9"}}]}

        data: {"id": "chatcmpl-a8979b0b-70dd-4390-83ce-cfd318b66e2c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \ud83c\udf0a"}}]}

        data: {"id": "chatcmpl-a8979b0b-70dd-4390-83ce-cfd318b66e2c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \u3053\u308c\u3067\u7d42"}}]}

        data: {"id": "chatcmpl-a8979b0b-70dd-4390-83ce-cfd318b66e2c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u7d42\u4e86"}}]}

        data: {"id": "chatcmpl-a8979b0b-70dd-4390-83ce-cfd318b66e2c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u3067"}}]}

        data: {"id": "chatcmpl-a8979b0b-70dd-4390-83ce-cfd318b66e2c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u3059"}}]}

        data: {"id": "chatcmpl-a8979b0b-70dd-4390-83ce-cfd318b66e2c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-a8979b0b-70dd-4390-83ce-cfd318b66e2c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-a8979b0b-70dd-4390-83ce-cfd318b66e2c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-a8979b0b-70dd-4390-83ce-cfd318b66e2c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613300, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 10, "total_tokens": 348, "prompt_tokens_details": {"cached_tokens": 20}}}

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

        data: {"id": "chatcmpl-12bf54be-5a57-4ede-8ca8-731631e3d97f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Gr\u00fc\u00dfe,"}}]}

        data: {"id": "chatcmpl-12bf54be-5a57-4ede-8ca8-731631e3d97f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " caf\u00e9"}}]}

        data: {"id": "chatcmpl-12bf54be-5a57-4ede-8ca8-731631e3d97f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \ud83c\udf0a"}}]}

        data: {"id": "chatcmpl-12bf54be-5a57-4ede-8ca8-731631e3d97f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \u3053\u308c\u3067"}}]}

        data: {"id": "chatcmpl-12bf54be-5a57-4ede-8ca8-731631e3d97f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u7d42"}}]}

        data: {"id": "chatcmpl-12bf54be-5a57-4ede-8ca8-731631e3d97f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u3067"}}]}

        data: {"id": "chatcmpl-12bf54be-5a57-4ede-8ca8-731631e3d97f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u3059"}}]}

        data: {"id": "chatcmpl-12bf54be-5a57-4ede-8ca8-731631e3d97f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-12bf54be-5a57-4ede-8ca8-731631e3d97f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-12bf54be-5a57-4ede-8ca8-731631e3d97f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-12bf54be-5a57-4ede-8ca8-731631e3d97f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613300, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 10, "total_tokens": 348, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-d95a46f0-a5b7-4561-81a4-78f8b080bc9b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "GrZYZTe,"}}]}

        data: {"id": "chatcmpl-d95a46f0-a5b7-4561-81a4-78f8b080bc9b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " cafZV"}}]}

        data: {"id": "chatcmpl-d95a46f0-a5b7-4561-81a4-78f8b080bc9b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 4TPK"}}]}

        data: {"id": "chatcmpl-d95a46f0-a5b7-4561-81a4-78f8b080bc9b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1BQ1HP1BU3WH3WH2XJ1BU"}}]}

        data: {"id": "chatcmpl-d95a46f0-a5b7-4561-81a4-78f8b080bc9b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "1BS"}}]}

        data: {"id": "chatcmpl-d95a46f0-a5b7-4561-81a4-78f8b080bc9b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-d95a46f0-a5b7-4561-81a4-78f8b080bc9b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-d95a46f0-a5b7-4561-81a4-78f8b080bc9b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-d95a46f0-a5b7-4561-81a4-78f8b080bc9b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613300, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 17}}}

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

        data: {"id": "chatcmpl-284c07dd-485b-4347-980d-cb8a56ff9783", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "GrZYZTe,"}}]}

        data: {"id": "chatcmpl-284c07dd-485b-4347-980d-cb8a56ff9783", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " cafZV"}}]}

        data: {"id": "chatcmpl-284c07dd-485b-4347-980d-cb8a56ff9783", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 4TPK"}}]}

        data: {"id": "chatcmpl-284c07dd-485b-4347-980d-cb8a56ff9783", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1BQ1HP1BU3WH1BU"}}]}

        data: {"id": "chatcmpl-284c07dd-485b-4347-980d-cb8a56ff9783", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "1BS"}}]}

        data: {"id": "chatcmpl-284c07dd-485b-4347-980d-cb8a56ff9783", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-284c07dd-485b-4347-980d-cb8a56ff9783", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-284c07dd-485b-4347-980d-cb8a56ff9783", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-284c07dd-485b-4347-980d-cb8a56ff9783", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613300, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-cbed8a12-676f-4cb7-9cf7-b52f96bb3e5d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Gr\u00fc\u00dfe,"}}]}

        data: {"id": "chatcmpl-cbed8a12-676f-4cb7-9cf7-b52f96bb3e5d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " caf\u00e9"}}]}

        data: {"id": "chatcmpl-cbed8a12-676f-4cb7-9cf7-b52f96bb3e5d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \ud83c\udf0a"}}]}

        data: {"id": "chatcmpl-cbed8a12-676f-4cb7-9cf7-b52f96bb3e5d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \u3053\u308c\u3067\u7d42"}}]}

        data: {"id": "chatcmpl-cbed8a12-676f-4cb7-9cf7-b52f96bb3e5d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u7d42"}}]}

        data: {"id": "chatcmpl-cbed8a12-676f-4cb7-9cf7-b52f96bb3e5d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u4e86"}}]}

        data: {"id": "chatcmpl-cbed8a12-676f-4cb7-9cf7-b52f96bb3e5d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u3067"}}]}

        data: {"id": "chatcmpl-cbed8a12-676f-4cb7-9cf7-b52f96bb3e5d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u3059"}}]}

        data: {"id": "chatcmpl-cbed8a12-676f-4cb7-9cf7-b52f96bb3e5d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-cbed8a12-676f-4cb7-9cf7-b52f96bb3e5d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-cbed8a12-676f-4cb7-9cf7-b52f96bb3e5d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613300, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-cbed8a12-676f-4cb7-9cf7-b52f96bb3e5d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613300, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 21}}}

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

        data: {"id": "chatcmpl-e556aa23-91d3-4458-8507-5629f246869a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Gr\u00fc\u00dfe,"}}]}

        data: {"id": "chatcmpl-e556aa23-91d3-4458-8507-5629f246869a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " caf\u00e9"}}]}

        data: {"id": "chatcmpl-e556aa23-91d3-4458-8507-5629f246869a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \ud83c\udf0a"}}]}

        data: {"id": "chatcmpl-e556aa23-91d3-4458-8507-5629f246869a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \u3053\u308c\u3067"}}]}

        data: {"id": "chatcmpl-e556aa23-91d3-4458-8507-5629f246869a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-e556aa23-91d3-4458-8507-5629f246869a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613301, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 10, "total_tokens": 348, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-d6fe08c3-572f-41c1-9ec3-94e38d332211", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Gr323XI,"}}]}

        data: {"id": "chatcmpl-d6fe08c3-572f-41c1-9ec3-94e38d332211", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " HBJ3Z"}}]}

        data: {"id": "chatcmpl-d6fe08c3-572f-41c1-9ec3-94e38d332211", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 8XUS"}}]}

        data: {"id": "chatcmpl-d6fe08c3-572f-41c1-9ec3-94e38d332211", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 5KV5LU5KY70L70L61Q5KY"}}]}

        data: {"id": "chatcmpl-d6fe08c3-572f-41c1-9ec3-94e38d332211", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "5KW"}}]}

        data: {"id": "chatcmpl-d6fe08c3-572f-41c1-9ec3-94e38d332211", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Bnd"}}]}

        data: {"id": "chatcmpl-d6fe08c3-572f-41c1-9ec3-94e38d332211", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " morI"}}]}

        data: {"id": "chatcmpl-d6fe08c3-572f-41c1-9ec3-94e38d332211", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-d6fe08c3-572f-41c1-9ec3-94e38d332211", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613301, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 17}}}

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

        data: {"id": "chatcmpl-c9393a3f-46d2-47e4-bf9c-88360a1cee76", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Gr323XI,"}}]}

        data: {"id": "chatcmpl-c9393a3f-46d2-47e4-bf9c-88360a1cee76", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " HBJ3Z"}}]}

        data: {"id": "chatcmpl-c9393a3f-46d2-47e4-bf9c-88360a1cee76", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 8XUS"}}]}

        data: {"id": "chatcmpl-c9393a3f-46d2-47e4-bf9c-88360a1cee76", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 5KV5LU5KY70L5KY"}}]}

        data: {"id": "chatcmpl-c9393a3f-46d2-47e4-bf9c-88360a1cee76", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "5KW"}}]}

        data: {"id": "chatcmpl-c9393a3f-46d2-47e4-bf9c-88360a1cee76", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Bnd"}}]}

        data: {"id": "chatcmpl-c9393a3f-46d2-47e4-bf9c-88360a1cee76", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " morI"}}]}

        data: {"id": "chatcmpl-c9393a3f-46d2-47e4-bf9c-88360a1cee76", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-c9393a3f-46d2-47e4-bf9c-88360a1cee76", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613301, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}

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
      string: '{"id": "chatcmpl-ffb46397-b2a5-49e8-8296-2b6ac2c84f7d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "The END of the day in \u65e5\u672c \ud83c\udf0a is a caf\u00e9 \ud83c\udf0a"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 18}}}'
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
      string: '{"id": "chatcmpl-18a388e0-39a8-4795-b63c-4be66f87449d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "The END of the day in \u65e5\u672c \ud83c\udf0a is a caf"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 337}}}'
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

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "First"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " (the"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " quick"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " brown"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " fox"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " jumps"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " over"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " lazy"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " dog"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " runs"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " home"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " to"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " bed),"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " second"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " (the"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " quick"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " brown"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " fox"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " jumps"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " over"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " lazy"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " dog"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " runs"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " home"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " to"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eat)"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613270, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-f12fe8f9-39df-4c4a-9aa0-6d3a5847b8ac", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613270, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 35, "total_tokens": 373, "prompt_tokens_details": {"cached_tokens": 17}}}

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

        data: {"id": "chatcmpl-69984d26-2ab7-4c45-89ef-d0a1eaf6e9eb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613271, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Firs"}}]}

        data: {"id": "chatcmpl-69984d26-2ab7-4c45-89ef-d0a1eaf6e9eb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613271, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "t ("}}]}

        data: {"id": "chatcmpl-69984d26-2ab7-4c45-89ef-d0a1eaf6e9eb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613271, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the quick brown fox jumps over the lazy dog and then runs home to bed),"}}]}

        data: {"id": "chatcmpl-69984d26-2ab7-4c45-89ef-d0a1eaf6e9eb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613271, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " second"}}]}

        data: {"id": "chatcmpl-69984d26-2ab7-4c45-89ef-d0a1eaf6e9eb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613271, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ("}}]}

        data: {"id": "chatcmpl-69984d26-2ab7-4c45-89ef-d0a1eaf6e9eb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613271, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ")"}}]}

        data: {"id": "chatcmpl-69984d26-2ab7-4c45-89ef-d0a1eaf6e9eb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613271, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-69984d26-2ab7-4c45-89ef-d0a1eaf6e9eb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613271, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-69984d26-2ab7-4c45-89ef-d0a1eaf6e9eb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613271, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-69984d26-2ab7-4c45-89ef-d0a1eaf6e9eb", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613271, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 35, "total_tokens": 373, "prompt_tokens_details": {"cached_tokens": 337}}}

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
      string: '{"id": "chatcmpl-639e6e28-c0a9-4824-8d3b-2ecd3778d93d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613290, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "First (the quick brown fox jumps over the lazy dog and then runs home to bed), second (the quick brown fox jumps over the lazy dog and then runs home to eat) and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 35, "total_tokens": 373, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
      string: '{"id": "chatcmpl-4a4da990-34e6-459c-973e-ad52e32ff7fe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "First (the quick brown fox jumps over the lazy dog and then runs home to bed), second () and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 35, "total_tokens": 373, "prompt_tokens_details": {"cached_tokens": 337}}}'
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

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "First"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " (the"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " quick"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " brown"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " fox"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " jumps"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " over"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " lazy"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " dog"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " runs"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " home"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " to"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " bed),"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " second"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ("}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " quick"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " brown"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " fox"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " jumps"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " over"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " lazy"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " dog"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " runs"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " home"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " to"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eat"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ")"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-bf5cdb88-c67e-49cb-a0c8-60836766bc37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613291, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 37, "total_tokens": 375, "prompt_tokens_details": {"cached_tokens": 34}}}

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

        data: {"id": "chatcmpl-1f2a4619-27bd-4d6b-a9c5-916722a713c0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Firs"}}]}

        data: {"id": "chatcmpl-1f2a4619-27bd-4d6b-a9c5-916722a713c0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "t ("}}]}

        data: {"id": "chatcmpl-1f2a4619-27bd-4d6b-a9c5-916722a713c0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "the quick brown fox jumps over the lazy dog and then runs home to bed),"}}]}

        data: {"id": "chatcmpl-1f2a4619-27bd-4d6b-a9c5-916722a713c0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " second"}}]}

        data: {"id": "chatcmpl-1f2a4619-27bd-4d6b-a9c5-916722a713c0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ("}}]}

        data: {"id": "chatcmpl-1f2a4619-27bd-4d6b-a9c5-916722a713c0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ")"}}]}

        data: {"id": "chatcmpl-1f2a4619-27bd-4d6b-a9c5-916722a713c0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-1f2a4619-27bd-4d6b-a9c5-916722a713c0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-1f2a4619-27bd-4d6b-a9c5-916722a713c0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-1f2a4619-27bd-4d6b-a9c5-916722a713c0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613291, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 37, "total_tokens": 375, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-88ae0bae-d199-4a7a-b8a9-03e34efcca5d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613271, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "The"}}]}

        data: {"id": "chatcmpl-88ae0bae-d199-4a7a-b8a9-03e34efcca5d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613271, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " band"}}]}

        data: {"id": "chatcmpl-88ae0bae-d199-4a7a-b8a9-03e34efcca5d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613271, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " opens"}}]}

        data: {"id": "chatcmpl-88ae0bae-d199-4a7a-b8a9-03e34efcca5d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613271, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with:"}}]}

        data: {"id": "chatcmpl-88ae0bae-d199-4a7a-b8a9-03e34efcca5d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613271, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " nu-jazz"}}]}

        data: {"id": "chatcmpl-88ae0bae-d199-4a7a-b8a9-03e34efcca5d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613271, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-88ae0bae-d199-4a7a-b8a9-03e34efcca5d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613271, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-88ae0bae-d199-4a7a-b8a9-03e34efcca5d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613271, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " rests"}}]}

        data: {"id": "chatcmpl-88ae0bae-d199-4a7a-b8a9-03e34efcca5d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613271, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-88ae0bae-d199-4a7a-b8a9-03e34efcca5d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613271, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 19}}}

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

        data: {"id": "chatcmpl-3551cfdb-e1b1-456e-a1bc-1f1492ebdf78", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613271, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "The"}}]}

        data: {"id": "chatcmpl-3551cfdb-e1b1-456e-a1bc-1f1492ebdf78", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613271, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " band"}}]}

        data: {"id": "chatcmpl-3551cfdb-e1b1-456e-a1bc-1f1492ebdf78", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613271, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " opens"}}]}

        data: {"id": "chatcmpl-3551cfdb-e1b1-456e-a1bc-1f1492ebdf78", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613271, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with:"}}]}

        data: {"id": "chatcmpl-3551cfdb-e1b1-456e-a1bc-1f1492ebdf78", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613271, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " nu-a"}}]}

        data: {"id": "chatcmpl-3551cfdb-e1b1-456e-a1bc-1f1492ebdf78", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613271, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-3551cfdb-e1b1-456e-a1bc-1f1492ebdf78", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613271, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-3551cfdb-e1b1-456e-a1bc-1f1492ebdf78", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613271, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " rests"}}]}

        data: {"id": "chatcmpl-3551cfdb-e1b1-456e-a1bc-1f1492ebdf78", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613271, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-3551cfdb-e1b1-456e-a1bc-1f1492ebdf78", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613271, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}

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
      string: '{"id": "chatcmpl-47ab9b54-21c4-4804-86ba-d1e9cd51bb8f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613291, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "The band opens with: nu-jazz and then rests"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
      string: '{"id": "chatcmpl-5545a554-b0cd-422e-898a-0bde18ac61dd", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "The band opens with: nu-a and then rests"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}'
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

        data: {"id": "chatcmpl-9b6e4f7c-bf26-413b-8ec6-390fadc646ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "The"}}]}

        data: {"id": "chatcmpl-9b6e4f7c-bf26-413b-8ec6-390fadc646ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " band"}}]}

        data: {"id": "chatcmpl-9b6e4f7c-bf26-413b-8ec6-390fadc646ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " opens"}}]}

        data: {"id": "chatcmpl-9b6e4f7c-bf26-413b-8ec6-390fadc646ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with:"}}]}

        data: {"id": "chatcmpl-9b6e4f7c-bf26-413b-8ec6-390fadc646ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " nu-a"}}]}

        data: {"id": "chatcmpl-9b6e4f7c-bf26-413b-8ec6-390fadc646ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-9b6e4f7c-bf26-413b-8ec6-390fadc646ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-9b6e4f7c-bf26-413b-8ec6-390fadc646ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " rests"}}]}

        data: {"id": "chatcmpl-9b6e4f7c-bf26-413b-8ec6-390fadc646ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-9b6e4f7c-bf26-413b-8ec6-390fadc646ea", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613292, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-e3e277b5-a829-4f65-84ff-53e40f7859ec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "The"}}]}

        data: {"id": "chatcmpl-e3e277b5-a829-4f65-84ff-53e40f7859ec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " band"}}]}

        data: {"id": "chatcmpl-e3e277b5-a829-4f65-84ff-53e40f7859ec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " opens"}}]}

        data: {"id": "chatcmpl-e3e277b5-a829-4f65-84ff-53e40f7859ec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with:"}}]}

        data: {"id": "chatcmpl-e3e277b5-a829-4f65-84ff-53e40f7859ec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " nu-azz"}}]}

        data: {"id": "chatcmpl-e3e277b5-a829-4f65-84ff-53e40f7859ec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-e3e277b5-a829-4f65-84ff-53e40f7859ec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-e3e277b5-a829-4f65-84ff-53e40f7859ec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " rests"}}]}

        data: {"id": "chatcmpl-e3e277b5-a829-4f65-84ff-53e40f7859ec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-e3e277b5-a829-4f65-84ff-53e40f7859ec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613292, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-fa23ec18-6115-4339-8a8a-5f7737872f91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "The"}}]}

        data: {"id": "chatcmpl-fa23ec18-6115-4339-8a8a-5f7737872f91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " band"}}]}

        data: {"id": "chatcmpl-fa23ec18-6115-4339-8a8a-5f7737872f91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " opens"}}]}

        data: {"id": "chatcmpl-fa23ec18-6115-4339-8a8a-5f7737872f91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with:"}}]}

        data: {"id": "chatcmpl-fa23ec18-6115-4339-8a8a-5f7737872f91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " nu-"}}]}

        data: {"id": "chatcmpl-fa23ec18-6115-4339-8a8a-5f7737872f91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "j"}}]}

        data: {"id": "chatcmpl-fa23ec18-6115-4339-8a8a-5f7737872f91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "azz"}}]}

        data: {"id": "chatcmpl-fa23ec18-6115-4339-8a8a-5f7737872f91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-fa23ec18-6115-4339-8a8a-5f7737872f91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-fa23ec18-6115-4339-8a8a-5f7737872f91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " rests"}}]}

        data: {"id": "chatcmpl-fa23ec18-6115-4339-8a8a-5f7737872f91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-fa23ec18-6115-4339-8a8a-5f7737872f91", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613292, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 21}}}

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

        data: {"id": "chatcmpl-a843a66f-3cc3-4f26-9bb7-d415819223b0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "The"}}]}

        data: {"id": "chatcmpl-a843a66f-3cc3-4f26-9bb7-d415819223b0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " band"}}]}

        data: {"id": "chatcmpl-a843a66f-3cc3-4f26-9bb7-d415819223b0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " opens"}}]}

        data: {"id": "chatcmpl-a843a66f-3cc3-4f26-9bb7-d415819223b0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with:"}}]}

        data: {"id": "chatcmpl-a843a66f-3cc3-4f26-9bb7-d415819223b0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " nu-"}}]}

        data: {"id": "chatcmpl-a843a66f-3cc3-4f26-9bb7-d415819223b0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-a843a66f-3cc3-4f26-9bb7-d415819223b0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613292, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-5cbc0126-59e9-4437-a050-37f3019f9670", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "The"}}]}

        data: {"id": "chatcmpl-5cbc0126-59e9-4437-a050-37f3019f9670", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " band"}}]}

        data: {"id": "chatcmpl-5cbc0126-59e9-4437-a050-37f3019f9670", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " opens"}}]}

        data: {"id": "chatcmpl-5cbc0126-59e9-4437-a050-37f3019f9670", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with:"}}]}

        data: {"id": "chatcmpl-5cbc0126-59e9-4437-a050-37f3019f9670", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " nu-"}}]}

        data: {"id": "chatcmpl-5cbc0126-59e9-4437-a050-37f3019f9670", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-5cbc0126-59e9-4437-a050-37f3019f9670", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613292, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 6, "total_tokens": 344, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-506c43af-3020-4853-b69f-c5a10c39225f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "The"}}]}

        data: {"id": "chatcmpl-506c43af-3020-4853-b69f-c5a10c39225f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " band"}}]}

        data: {"id": "chatcmpl-506c43af-3020-4853-b69f-c5a10c39225f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " opens"}}]}

        data: {"id": "chatcmpl-506c43af-3020-4853-b69f-c5a10c39225f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with:"}}]}

        data: {"id": "chatcmpl-506c43af-3020-4853-b69f-c5a10c39225f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " nu-CaFF"}}]}

        data: {"id": "chatcmpl-506c43af-3020-4853-b69f-c5a10c39225f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-506c43af-3020-4853-b69f-c5a10c39225f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-506c43af-3020-4853-b69f-c5a10c39225f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " rests"}}]}

        data: {"id": "chatcmpl-506c43af-3020-4853-b69f-c5a10c39225f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-506c43af-3020-4853-b69f-c5a10c39225f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613292, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 21}}}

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

        data: {"id": "chatcmpl-5652df14-7fd6-4e30-8045-74789b247229", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "The"}}]}

        data: {"id": "chatcmpl-5652df14-7fd6-4e30-8045-74789b247229", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " band"}}]}

        data: {"id": "chatcmpl-5652df14-7fd6-4e30-8045-74789b247229", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " opens"}}]}

        data: {"id": "chatcmpl-5652df14-7fd6-4e30-8045-74789b247229", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with:"}}]}

        data: {"id": "chatcmpl-5652df14-7fd6-4e30-8045-74789b247229", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " nu-a"}}]}

        data: {"id": "chatcmpl-5652df14-7fd6-4e30-8045-74789b247229", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-5652df14-7fd6-4e30-8045-74789b247229", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-5652df14-7fd6-4e30-8045-74789b247229", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " rests"}}]}

        data: {"id": "chatcmpl-5652df14-7fd6-4e30-8045-74789b247229", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-5652df14-7fd6-4e30-8045-74789b247229", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613292, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins-in-code whole, earliest-wins-in-code whole 0 list-order, earliest-wins-in-code whole 0 several-stops]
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
      string: '{"id": "chatcmpl-03136e23-027e-483b-ab36-e5d1aec3c140", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613271, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Run this:\n```\nprint(\"not equal\")\n```\nThat is it"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 18}}}'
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
      string: '{"id": "chatcmpl-2ad74d78-66f6-45d9-9c30-38389cc5dfec", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Run this:\n```\nprint(\"not eu\")\n```\nThat is it"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 unstreamed]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 319/320

        : keepalive 320/320

        data: {"id": "chatcmpl-09717fc2-8b75-4e8a-b34b-e8b58b5b6db3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Run"}}]}

        data: {"id": "chatcmpl-09717fc2-8b75-4e8a-b34b-e8b58b5b6db3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " this:"}}]}

        data: {"id": "chatcmpl-09717fc2-8b75-4e8a-b34b-e8b58b5b6db3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-09717fc2-8b75-4e8a-b34b-e8b58b5b6db3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "```"}}]}

        data: {"id": "chatcmpl-09717fc2-8b75-4e8a-b34b-e8b58b5b6db3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-09717fc2-8b75-4e8a-b34b-e8b58b5b6db3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "print(\""}}]}

        data: {"id": "chatcmpl-09717fc2-8b75-4e8a-b34b-e8b58b5b6db3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "not"}}]}

        data: {"id": "chatcmpl-09717fc2-8b75-4e8a-b34b-e8b58b5b6db3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " equal\")"}}]}

        data: {"id": "chatcmpl-09717fc2-8b75-4e8a-b34b-e8b58b5b6db3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-09717fc2-8b75-4e8a-b34b-e8b58b5b6db3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "```"}}]}

        data: {"id": "chatcmpl-09717fc2-8b75-4e8a-b34b-e8b58b5b6db3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-09717fc2-8b75-4e8a-b34b-e8b58b5b6db3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "That"}}]}

        data: {"id": "chatcmpl-09717fc2-8b75-4e8a-b34b-e8b58b5b6db3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " is"}}]}

        data: {"id": "chatcmpl-09717fc2-8b75-4e8a-b34b-e8b58b5b6db3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-09717fc2-8b75-4e8a-b34b-e8b58b5b6db3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-09717fc2-8b75-4e8a-b34b-e8b58b5b6db3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613292, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 18}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins-in-code whole 0 unstreamed]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["al", "quiz", "q"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-f47ec092-e428-48ee-951e-44065edee095", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Run"}}]}

        data: {"id": "chatcmpl-f47ec092-e428-48ee-951e-44065edee095", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " this:"}}]}

        data: {"id": "chatcmpl-f47ec092-e428-48ee-951e-44065edee095", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-f47ec092-e428-48ee-951e-44065edee095", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "```"}}]}

        data: {"id": "chatcmpl-f47ec092-e428-48ee-951e-44065edee095", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-f47ec092-e428-48ee-951e-44065edee095", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "print(\""}}]}

        data: {"id": "chatcmpl-f47ec092-e428-48ee-951e-44065edee095", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "not"}}]}

        data: {"id": "chatcmpl-f47ec092-e428-48ee-951e-44065edee095", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eu\")"}}]}

        data: {"id": "chatcmpl-f47ec092-e428-48ee-951e-44065edee095", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-f47ec092-e428-48ee-951e-44065edee095", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "```"}}]}

        data: {"id": "chatcmpl-f47ec092-e428-48ee-951e-44065edee095", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-f47ec092-e428-48ee-951e-44065edee095", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "That"}}]}

        data: {"id": "chatcmpl-f47ec092-e428-48ee-951e-44065edee095", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " is"}}]}

        data: {"id": "chatcmpl-f47ec092-e428-48ee-951e-44065edee095", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-f47ec092-e428-48ee-951e-44065edee095", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-f47ec092-e428-48ee-951e-44065edee095", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613292, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [earliest-wins-in-code whole 0 list-order]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["q", "quiz", "al"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-3114ef22-bc2a-43a6-a15c-43f5523916f1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613292, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Run this:\n```\nprint(\"not eu\")\n```\nThat is it"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 several-stops]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["q"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzez23rzezobnccccccccccccccccccccccccccccccccccrbymydldymynpvccccccccccccccccccccccccccccccccccdtrargoqrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxuusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337uj333ylu3333333333333333333333333333333333amayags4ayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-f8e55f4d-1f88-4c99-a556-0e9a7c237ade", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613293, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Run this:\n```\nprint(\"not eual\")\n```\nThat is it"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 inside-token, earliest-wins-in-code whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzez23an4zezobnccccccccccccccccccccccccccccccccrbymydl2wyymynpvccccccccccccccccccccccccccccccccdtrargowqyrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxhljusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337undc333ylu33333333333333333333333333333333amayagsyhxayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-7fc245f7-1266-4b3f-8b5f-de8176d36188", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613293, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Run this:\n```\nprint(\"not equal\")\n```\nThat is it"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 17, "total_tokens": 355, "prompt_tokens_details": {"cached_tokens": 24}}}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["al", "quiz", "q"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzez23an4zezobnccccccccccccccccccccccccccccccccrbymydl2wyymynpvccccccccccccccccccccccccccccccccdtrargowqyrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxhljusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337undc333ylu33333333333333333333333333333333amayagsyhxayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-ff7bf5bc-71a1-4b58-be8b-5a05e2bd4a86", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613293, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Run this:\n```\nprint(\"not e"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["al", "quiz", "q"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "rfzez23an4zezobnccccccccccccccccccccccccccccccccrbymydl2wyymynpvccccccccccccccccccccccccccccccccdtrargowqyrarq7yrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrmqusuqxhljusup3lbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbnd3337undc333ylu33333333333333333333333333333333amayagsyhxayahuorrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-79781a58-6475-49b4-a29e-a4857fddbb92", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613293, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Run this:\n```\nprint(\"not e"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "iazezx3wzezldsccccccccccccccccccccccccccccccccccdvymymllymye4sccccccccccccccccccccccccccccccccccgjrar4osrarepyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrl4usuextusufrsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw333yug333yvc33333333333333333333333333333333336kayatsiayaprnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-de55c5b8-3496-40ab-9a8d-8a9f94e5d34b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613293, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "RGn thCs:\n```\nprCnt(\"not eFGBD\")\n```\nThBt Cs Ct"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 17}}}'
- stopcheck:
    cells: [earliest-wins-in-code whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["BD", "FGCJ", "F"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "iazezx3wzezldsccccccccccccccccccccccccccccccccccdvymymllymye4sccccccccccccccccccccccccccccccccccgjrar4osrarepyrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrl4usuextusufrsbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbw333yug333yvc33333333333333333333333333333333336kayatsiayaprnrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-bfb66b92-4105-43cf-b360-9e00f66a1738", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613293, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "RGn thCs:\n```\nprCnt(\"not eG\")\n```\nThBt Cs Ct"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 337}}}'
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

        data: {"id": "chatcmpl-b62c433a-1377-4f9f-bc09-e04f5613239c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "They"}}]}

        data: {"id": "chatcmpl-b62c433a-1377-4f9f-bc09-e04f5613239c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " all"}}]}

        data: {"id": "chatcmpl-b62c433a-1377-4f9f-bc09-e04f5613239c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " laughed"}}]}

        data: {"id": "chatcmpl-b62c433a-1377-4f9f-bc09-e04f5613239c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-b62c433a-1377-4f9f-bc09-e04f5613239c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " said:ha"}}]}

        data: {"id": "chatcmpl-b62c433a-1377-4f9f-bc09-e04f5613239c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "-ha-ha-"}}]}

        data: {"id": "chatcmpl-b62c433a-1377-4f9f-bc09-e04f5613239c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ho"}}]}

        data: {"id": "chatcmpl-b62c433a-1377-4f9f-bc09-e04f5613239c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-b62c433a-1377-4f9f-bc09-e04f5613239c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " went"}}]}

        data: {"id": "chatcmpl-b62c433a-1377-4f9f-bc09-e04f5613239c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " home"}}]}

        data: {"id": "chatcmpl-b62c433a-1377-4f9f-bc09-e04f5613239c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-b62c433a-1377-4f9f-bc09-e04f5613239c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613272, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 17}}}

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

        data: {"id": "chatcmpl-6fa2222f-f6cd-411a-bde1-8787a35c025e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "They"}}]}

        data: {"id": "chatcmpl-6fa2222f-f6cd-411a-bde1-8787a35c025e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " all"}}]}

        data: {"id": "chatcmpl-6fa2222f-f6cd-411a-bde1-8787a35c025e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " laughed"}}]}

        data: {"id": "chatcmpl-6fa2222f-f6cd-411a-bde1-8787a35c025e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-6fa2222f-f6cd-411a-bde1-8787a35c025e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " said:"}}]}

        data: {"id": "chatcmpl-6fa2222f-f6cd-411a-bde1-8787a35c025e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ha-"}}]}

        data: {"id": "chatcmpl-6fa2222f-f6cd-411a-bde1-8787a35c025e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-6fa2222f-f6cd-411a-bde1-8787a35c025e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " went"}}]}

        data: {"id": "chatcmpl-6fa2222f-f6cd-411a-bde1-8787a35c025e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " home"}}]}

        data: {"id": "chatcmpl-6fa2222f-f6cd-411a-bde1-8787a35c025e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-6fa2222f-f6cd-411a-bde1-8787a35c025e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613272, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 337}}}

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
      string: '{"id": "chatcmpl-af5c3777-82d8-422e-a762-89de15bd7678", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "They all laughed and said:ha-ha-ha-ho and went home"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
      string: '{"id": "chatcmpl-5205990f-3a2e-4b02-b14c-5d0c068d885a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "They all laughed and said:ha- and went home"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 337}}}'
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

        data: {"id": "chatcmpl-2430ab43-83d3-42eb-ac95-7facc341804f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "They"}}]}

        data: {"id": "chatcmpl-2430ab43-83d3-42eb-ac95-7facc341804f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " all"}}]}

        data: {"id": "chatcmpl-2430ab43-83d3-42eb-ac95-7facc341804f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " laughed"}}]}

        data: {"id": "chatcmpl-2430ab43-83d3-42eb-ac95-7facc341804f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-2430ab43-83d3-42eb-ac95-7facc341804f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " said:"}}]}

        data: {"id": "chatcmpl-2430ab43-83d3-42eb-ac95-7facc341804f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ha-"}}]}

        data: {"id": "chatcmpl-2430ab43-83d3-42eb-ac95-7facc341804f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-2430ab43-83d3-42eb-ac95-7facc341804f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " went"}}]}

        data: {"id": "chatcmpl-2430ab43-83d3-42eb-ac95-7facc341804f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " home"}}]}

        data: {"id": "chatcmpl-2430ab43-83d3-42eb-ac95-7facc341804f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-2430ab43-83d3-42eb-ac95-7facc341804f", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613301, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-20e9dd14-fb5b-4ac8-9775-870459e90f61", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "They"}}]}

        data: {"id": "chatcmpl-20e9dd14-fb5b-4ac8-9775-870459e90f61", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " all"}}]}

        data: {"id": "chatcmpl-20e9dd14-fb5b-4ac8-9775-870459e90f61", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " laughed"}}]}

        data: {"id": "chatcmpl-20e9dd14-fb5b-4ac8-9775-870459e90f61", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-20e9dd14-fb5b-4ac8-9775-870459e90f61", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " said:"}}]}

        data: {"id": "chatcmpl-20e9dd14-fb5b-4ac8-9775-870459e90f61", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ha-"}}]}

        data: {"id": "chatcmpl-20e9dd14-fb5b-4ac8-9775-870459e90f61", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-20e9dd14-fb5b-4ac8-9775-870459e90f61", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " went"}}]}

        data: {"id": "chatcmpl-20e9dd14-fb5b-4ac8-9775-870459e90f61", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " home"}}]}

        data: {"id": "chatcmpl-20e9dd14-fb5b-4ac8-9775-870459e90f61", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-20e9dd14-fb5b-4ac8-9775-870459e90f61", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613301, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-be9aad27-341a-49d3-9de2-6b7f35a10a05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "They"}}]}

        data: {"id": "chatcmpl-be9aad27-341a-49d3-9de2-6b7f35a10a05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " all"}}]}

        data: {"id": "chatcmpl-be9aad27-341a-49d3-9de2-6b7f35a10a05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " laughed"}}]}

        data: {"id": "chatcmpl-be9aad27-341a-49d3-9de2-6b7f35a10a05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-be9aad27-341a-49d3-9de2-6b7f35a10a05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " said:"}}]}

        data: {"id": "chatcmpl-be9aad27-341a-49d3-9de2-6b7f35a10a05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ha-"}}]}

        data: {"id": "chatcmpl-be9aad27-341a-49d3-9de2-6b7f35a10a05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-be9aad27-341a-49d3-9de2-6b7f35a10a05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " went"}}]}

        data: {"id": "chatcmpl-be9aad27-341a-49d3-9de2-6b7f35a10a05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " home"}}]}

        data: {"id": "chatcmpl-be9aad27-341a-49d3-9de2-6b7f35a10a05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-be9aad27-341a-49d3-9de2-6b7f35a10a05", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613301, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-daa38386-c238-4e53-b7a1-5717eb370a87", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "They"}}]}

        data: {"id": "chatcmpl-daa38386-c238-4e53-b7a1-5717eb370a87", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " all"}}]}

        data: {"id": "chatcmpl-daa38386-c238-4e53-b7a1-5717eb370a87", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " laughed"}}]}

        data: {"id": "chatcmpl-daa38386-c238-4e53-b7a1-5717eb370a87", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-daa38386-c238-4e53-b7a1-5717eb370a87", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " said:ha"}}]}

        data: {"id": "chatcmpl-daa38386-c238-4e53-b7a1-5717eb370a87", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "-ha-ha-ho"}}]}

        data: {"id": "chatcmpl-daa38386-c238-4e53-b7a1-5717eb370a87", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-daa38386-c238-4e53-b7a1-5717eb370a87", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " went"}}]}

        data: {"id": "chatcmpl-daa38386-c238-4e53-b7a1-5717eb370a87", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " home"}}]}

        data: {"id": "chatcmpl-daa38386-c238-4e53-b7a1-5717eb370a87", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-daa38386-c238-4e53-b7a1-5717eb370a87", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613301, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 10, "total_tokens": 348, "prompt_tokens_details": {"cached_tokens": 22}}}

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

        data: {"id": "chatcmpl-9ce258a9-e078-4c1d-98a1-2c0bb0535bc0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "They"}}]}

        data: {"id": "chatcmpl-9ce258a9-e078-4c1d-98a1-2c0bb0535bc0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " all"}}]}

        data: {"id": "chatcmpl-9ce258a9-e078-4c1d-98a1-2c0bb0535bc0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " laughed"}}]}

        data: {"id": "chatcmpl-9ce258a9-e078-4c1d-98a1-2c0bb0535bc0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-9ce258a9-e078-4c1d-98a1-2c0bb0535bc0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " said:"}}]}

        data: {"id": "chatcmpl-9ce258a9-e078-4c1d-98a1-2c0bb0535bc0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ha-"}}]}

        data: {"id": "chatcmpl-9ce258a9-e078-4c1d-98a1-2c0bb0535bc0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-9ce258a9-e078-4c1d-98a1-2c0bb0535bc0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " went"}}]}

        data: {"id": "chatcmpl-9ce258a9-e078-4c1d-98a1-2c0bb0535bc0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " home"}}]}

        data: {"id": "chatcmpl-9ce258a9-e078-4c1d-98a1-2c0bb0535bc0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613301, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-9ce258a9-e078-4c1d-98a1-2c0bb0535bc0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613301, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 10, "total_tokens": 348, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-468ca06a-1396-4224-bd66-e87b0dd55781", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "They"}}]}

        data: {"id": "chatcmpl-468ca06a-1396-4224-bd66-e87b0dd55781", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " all"}}]}

        data: {"id": "chatcmpl-468ca06a-1396-4224-bd66-e87b0dd55781", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " laughed"}}]}

        data: {"id": "chatcmpl-468ca06a-1396-4224-bd66-e87b0dd55781", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-468ca06a-1396-4224-bd66-e87b0dd55781", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " said:ha"}}]}

        data: {"id": "chatcmpl-468ca06a-1396-4224-bd66-e87b0dd55781", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "-"}}]}

        data: {"id": "chatcmpl-468ca06a-1396-4224-bd66-e87b0dd55781", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ha-ha-"}}]}

        data: {"id": "chatcmpl-468ca06a-1396-4224-bd66-e87b0dd55781", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ho"}}]}

        data: {"id": "chatcmpl-468ca06a-1396-4224-bd66-e87b0dd55781", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-468ca06a-1396-4224-bd66-e87b0dd55781", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " went"}}]}

        data: {"id": "chatcmpl-468ca06a-1396-4224-bd66-e87b0dd55781", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " home"}}]}

        data: {"id": "chatcmpl-468ca06a-1396-4224-bd66-e87b0dd55781", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-468ca06a-1396-4224-bd66-e87b0dd55781", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613302, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 12, "total_tokens": 350, "prompt_tokens_details": {"cached_tokens": 22}}}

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

        data: {"id": "chatcmpl-56d57479-b94b-46a0-ac57-7b9020549e31", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "They"}}]}

        data: {"id": "chatcmpl-56d57479-b94b-46a0-ac57-7b9020549e31", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " all"}}]}

        data: {"id": "chatcmpl-56d57479-b94b-46a0-ac57-7b9020549e31", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " laughed"}}]}

        data: {"id": "chatcmpl-56d57479-b94b-46a0-ac57-7b9020549e31", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-56d57479-b94b-46a0-ac57-7b9020549e31", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " said:"}}]}

        data: {"id": "chatcmpl-56d57479-b94b-46a0-ac57-7b9020549e31", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ha-"}}]}

        data: {"id": "chatcmpl-56d57479-b94b-46a0-ac57-7b9020549e31", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-56d57479-b94b-46a0-ac57-7b9020549e31", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " went"}}]}

        data: {"id": "chatcmpl-56d57479-b94b-46a0-ac57-7b9020549e31", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " home"}}]}

        data: {"id": "chatcmpl-56d57479-b94b-46a0-ac57-7b9020549e31", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-56d57479-b94b-46a0-ac57-7b9020549e31", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613302, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 12, "total_tokens": 350, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-615b3003-1b0d-46d0-96bb-9e7f18d3385a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "They"}}]}

        data: {"id": "chatcmpl-615b3003-1b0d-46d0-96bb-9e7f18d3385a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " all"}}]}

        data: {"id": "chatcmpl-615b3003-1b0d-46d0-96bb-9e7f18d3385a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " laughed"}}]}

        data: {"id": "chatcmpl-615b3003-1b0d-46d0-96bb-9e7f18d3385a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-615b3003-1b0d-46d0-96bb-9e7f18d3385a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " said:ha"}}]}

        data: {"id": "chatcmpl-615b3003-1b0d-46d0-96bb-9e7f18d3385a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "-"}}]}

        data: {"id": "chatcmpl-615b3003-1b0d-46d0-96bb-9e7f18d3385a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "h"}}]}

        data: {"id": "chatcmpl-615b3003-1b0d-46d0-96bb-9e7f18d3385a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "a"}}]}

        data: {"id": "chatcmpl-615b3003-1b0d-46d0-96bb-9e7f18d3385a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "-"}}]}

        data: {"id": "chatcmpl-615b3003-1b0d-46d0-96bb-9e7f18d3385a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "h"}}]}

        data: {"id": "chatcmpl-615b3003-1b0d-46d0-96bb-9e7f18d3385a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "a"}}]}

        data: {"id": "chatcmpl-615b3003-1b0d-46d0-96bb-9e7f18d3385a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "-"}}]}

        data: {"id": "chatcmpl-615b3003-1b0d-46d0-96bb-9e7f18d3385a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "h"}}]}

        data: {"id": "chatcmpl-615b3003-1b0d-46d0-96bb-9e7f18d3385a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "o"}}]}

        data: {"id": "chatcmpl-615b3003-1b0d-46d0-96bb-9e7f18d3385a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-615b3003-1b0d-46d0-96bb-9e7f18d3385a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " went"}}]}

        data: {"id": "chatcmpl-615b3003-1b0d-46d0-96bb-9e7f18d3385a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " home"}}]}

        data: {"id": "chatcmpl-615b3003-1b0d-46d0-96bb-9e7f18d3385a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-615b3003-1b0d-46d0-96bb-9e7f18d3385a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613302, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 23}}}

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

        data: {"id": "chatcmpl-2e434a19-0a1f-4e1e-92f3-1abfe8f245bf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "They"}}]}

        data: {"id": "chatcmpl-2e434a19-0a1f-4e1e-92f3-1abfe8f245bf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " all"}}]}

        data: {"id": "chatcmpl-2e434a19-0a1f-4e1e-92f3-1abfe8f245bf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " laughed"}}]}

        data: {"id": "chatcmpl-2e434a19-0a1f-4e1e-92f3-1abfe8f245bf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-2e434a19-0a1f-4e1e-92f3-1abfe8f245bf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " said:"}}]}

        data: {"id": "chatcmpl-2e434a19-0a1f-4e1e-92f3-1abfe8f245bf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-2e434a19-0a1f-4e1e-92f3-1abfe8f245bf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613302, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 14, "total_tokens": 352, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-1c80de18-28fb-40dd-a807-26abe58b4cfe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "TPKy"}}]}

        data: {"id": "chatcmpl-1c80de18-28fb-40dd-a807-26abe58b4cfe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Fll"}}]}

        data: {"id": "chatcmpl-1c80de18-28fb-40dd-a807-26abe58b4cfe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " lF0gPKd"}}]}

        data: {"id": "chatcmpl-1c80de18-28fb-40dd-a807-26abe58b4cfe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Fnd"}}]}

        data: {"id": "chatcmpl-1c80de18-28fb-40dd-a807-26abe58b4cfe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " sFid:PF"}}]}

        data: {"id": "chatcmpl-1c80de18-28fb-40dd-a807-26abe58b4cfe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "CPFCPFC"}}]}

        data: {"id": "chatcmpl-1c80de18-28fb-40dd-a807-26abe58b4cfe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "PV"}}]}

        data: {"id": "chatcmpl-1c80de18-28fb-40dd-a807-26abe58b4cfe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Fnd"}}]}

        data: {"id": "chatcmpl-1c80de18-28fb-40dd-a807-26abe58b4cfe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " wKnt"}}]}

        data: {"id": "chatcmpl-1c80de18-28fb-40dd-a807-26abe58b4cfe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " PVQK"}}]}

        data: {"id": "chatcmpl-1c80de18-28fb-40dd-a807-26abe58b4cfe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-1c80de18-28fb-40dd-a807-26abe58b4cfe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613302, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 17}}}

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

        data: {"id": "chatcmpl-152c17b6-b076-4186-adbd-8bb82cb3c97d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "TPKy"}}]}

        data: {"id": "chatcmpl-152c17b6-b076-4186-adbd-8bb82cb3c97d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Fll"}}]}

        data: {"id": "chatcmpl-152c17b6-b076-4186-adbd-8bb82cb3c97d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " lF0gPKd"}}]}

        data: {"id": "chatcmpl-152c17b6-b076-4186-adbd-8bb82cb3c97d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Fnd"}}]}

        data: {"id": "chatcmpl-152c17b6-b076-4186-adbd-8bb82cb3c97d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " sFid:"}}]}

        data: {"id": "chatcmpl-152c17b6-b076-4186-adbd-8bb82cb3c97d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "PFC"}}]}

        data: {"id": "chatcmpl-152c17b6-b076-4186-adbd-8bb82cb3c97d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Fnd"}}]}

        data: {"id": "chatcmpl-152c17b6-b076-4186-adbd-8bb82cb3c97d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " wKnt"}}]}

        data: {"id": "chatcmpl-152c17b6-b076-4186-adbd-8bb82cb3c97d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " PVQK"}}]}

        data: {"id": "chatcmpl-152c17b6-b076-4186-adbd-8bb82cb3c97d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613302, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-152c17b6-b076-4186-adbd-8bb82cb3c97d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613302, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-ae8a8589-292b-4292-ade0-9bdaacddc056", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "The"}}]}

        data: {"id": "chatcmpl-ae8a8589-292b-4292-ade0-9bdaacddc056", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " log"}}]}

        data: {"id": "chatcmpl-ae8a8589-292b-4292-ade0-9bdaacddc056", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " says"}}]}

        data: {"id": "chatcmpl-ae8a8589-292b-4292-ade0-9bdaacddc056", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " data:"}}]}

        data: {"id": "chatcmpl-ae8a8589-292b-4292-ade0-9bdaacddc056", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " [DONE]"}}]}

        data: {"id": "chatcmpl-ae8a8589-292b-4292-ade0-9bdaacddc056", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-ae8a8589-292b-4292-ade0-9bdaacddc056", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " goes"}}]}

        data: {"id": "chatcmpl-ae8a8589-292b-4292-ade0-9bdaacddc056", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " on."}}]}

        data: {"id": "chatcmpl-ae8a8589-292b-4292-ade0-9bdaacddc056", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-ae8a8589-292b-4292-ade0-9bdaacddc056", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-ae8a8589-292b-4292-ade0-9bdaacddc056", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Human:"}}]}

        data: {"id": "chatcmpl-ae8a8589-292b-4292-ade0-9bdaacddc056", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " hi,"}}]}

        data: {"id": "chatcmpl-ae8a8589-292b-4292-ade0-9bdaacddc056", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " User:"}}]}

        data: {"id": "chatcmpl-ae8a8589-292b-4292-ade0-9bdaacddc056", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " hi,"}}]}

        data: {"id": "chatcmpl-ae8a8589-292b-4292-ade0-9bdaacddc056", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ###"}}]}

        data: {"id": "chatcmpl-ae8a8589-292b-4292-ade0-9bdaacddc056", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Observa"}}]}

        data: {"id": "chatcmpl-ae8a8589-292b-4292-ade0-9bdaacddc056", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "tion:"}}]}

        data: {"id": "chatcmpl-ae8a8589-292b-4292-ade0-9bdaacddc056", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-ae8a8589-292b-4292-ade0-9bdaacddc056", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " we"}}]}

        data: {"id": "chatcmpl-ae8a8589-292b-4292-ade0-9bdaacddc056", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " END"}}]}

        data: {"id": "chatcmpl-ae8a8589-292b-4292-ade0-9bdaacddc056", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " this"}}]}

        data: {"id": "chatcmpl-ae8a8589-292b-4292-ade0-9bdaacddc056", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-ae8a8589-292b-4292-ade0-9bdaacddc056", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613272, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 22, "total_tokens": 360, "prompt_tokens_details": {"cached_tokens": 18}}}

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

        data: {"id": "chatcmpl-8ef430ac-5cd1-40bc-bb64-5040f6c712e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "The"}}]}

        data: {"id": "chatcmpl-8ef430ac-5cd1-40bc-bb64-5040f6c712e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " log"}}]}

        data: {"id": "chatcmpl-8ef430ac-5cd1-40bc-bb64-5040f6c712e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " says"}}]}

        data: {"id": "chatcmpl-8ef430ac-5cd1-40bc-bb64-5040f6c712e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " data:"}}]}

        data: {"id": "chatcmpl-8ef430ac-5cd1-40bc-bb64-5040f6c712e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " [DONE]"}}]}

        data: {"id": "chatcmpl-8ef430ac-5cd1-40bc-bb64-5040f6c712e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-8ef430ac-5cd1-40bc-bb64-5040f6c712e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " goes"}}]}

        data: {"id": "chatcmpl-8ef430ac-5cd1-40bc-bb64-5040f6c712e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " on."}}]}

        data: {"id": "chatcmpl-8ef430ac-5cd1-40bc-bb64-5040f6c712e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-8ef430ac-5cd1-40bc-bb64-5040f6c712e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-8ef430ac-5cd1-40bc-bb64-5040f6c712e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Human:"}}]}

        data: {"id": "chatcmpl-8ef430ac-5cd1-40bc-bb64-5040f6c712e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " hi,"}}]}

        data: {"id": "chatcmpl-8ef430ac-5cd1-40bc-bb64-5040f6c712e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " User:"}}]}

        data: {"id": "chatcmpl-8ef430ac-5cd1-40bc-bb64-5040f6c712e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " hi,"}}]}

        data: {"id": "chatcmpl-8ef430ac-5cd1-40bc-bb64-5040f6c712e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ###"}}]}

        data: {"id": "chatcmpl-8ef430ac-5cd1-40bc-bb64-5040f6c712e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Observa"}}]}

        data: {"id": "chatcmpl-8ef430ac-5cd1-40bc-bb64-5040f6c712e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "tion:"}}]}

        data: {"id": "chatcmpl-8ef430ac-5cd1-40bc-bb64-5040f6c712e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-8ef430ac-5cd1-40bc-bb64-5040f6c712e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " we"}}]}

        data: {"id": "chatcmpl-8ef430ac-5cd1-40bc-bb64-5040f6c712e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-8ef430ac-5cd1-40bc-bb64-5040f6c712e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613273, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " this"}}]}

        data: {"id": "chatcmpl-8ef430ac-5cd1-40bc-bb64-5040f6c712e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613273, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-8ef430ac-5cd1-40bc-bb64-5040f6c712e6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613273, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 22, "total_tokens": 360, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-6a63fdf3-91c0-492b-81ce-f011ddb69800", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Al!"}}]}

        data: {"id": "chatcmpl-6a63fdf3-91c0-492b-81ce-f011ddb69800", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Alan"}}]}

        data: {"id": "chatcmpl-6a63fdf3-91c0-492b-81ce-f011ddb69800", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-6a63fdf3-91c0-492b-81ce-f011ddb69800", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Ally"}}]}

        data: {"id": "chatcmpl-6a63fdf3-91c0-492b-81ce-f011ddb69800", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " met"}}]}

        data: {"id": "chatcmpl-6a63fdf3-91c0-492b-81ce-f011ddb69800", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-6a63fdf3-91c0-492b-81ce-f011ddb69800", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-6a63fdf3-91c0-492b-81ce-f011ddb69800", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ENTRY,"}}]}

        data: {"id": "chatcmpl-6a63fdf3-91c0-492b-81ce-f011ddb69800", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-6a63fdf3-91c0-492b-81ce-f011ddb69800", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ran"}}]}

        data: {"id": "chatcmpl-6a63fdf3-91c0-492b-81ce-f011ddb69800", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " to"}}]}

        data: {"id": "chatcmpl-6a63fdf3-91c0-492b-81ce-f011ddb69800", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-6a63fdf3-91c0-492b-81ce-f011ddb69800", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " EN"}}]}

        data: {"id": "chatcmpl-6a63fdf3-91c0-492b-81ce-f011ddb69800", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-6a63fdf3-91c0-492b-81ce-f011ddb69800", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613274, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 14, "total_tokens": 352, "prompt_tokens_details": {"cached_tokens": 17}}}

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

        data: {"id": "chatcmpl-7e291cd1-4535-4bf2-bb49-713d4a27d6b5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Al!"}}]}

        data: {"id": "chatcmpl-7e291cd1-4535-4bf2-bb49-713d4a27d6b5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Alan"}}]}

        data: {"id": "chatcmpl-7e291cd1-4535-4bf2-bb49-713d4a27d6b5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-7e291cd1-4535-4bf2-bb49-713d4a27d6b5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Ally"}}]}

        data: {"id": "chatcmpl-7e291cd1-4535-4bf2-bb49-713d4a27d6b5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " met"}}]}

        data: {"id": "chatcmpl-7e291cd1-4535-4bf2-bb49-713d4a27d6b5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-7e291cd1-4535-4bf2-bb49-713d4a27d6b5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-7e291cd1-4535-4bf2-bb49-713d4a27d6b5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ENTRY,"}}]}

        data: {"id": "chatcmpl-7e291cd1-4535-4bf2-bb49-713d4a27d6b5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-7e291cd1-4535-4bf2-bb49-713d4a27d6b5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-7e291cd1-4535-4bf2-bb49-713d4a27d6b5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ran to"}}]}

        data: {"id": "chatcmpl-7e291cd1-4535-4bf2-bb49-713d4a27d6b5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-7e291cd1-4535-4bf2-bb49-713d4a27d6b5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-7e291cd1-4535-4bf2-bb49-713d4a27d6b5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-7e291cd1-4535-4bf2-bb49-713d4a27d6b5", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613274, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 14, "total_tokens": 352, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-31c04bb5-5d67-498f-8597-649c4e571c82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Al!"}}]}

        data: {"id": "chatcmpl-31c04bb5-5d67-498f-8597-649c4e571c82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Alan"}}]}

        data: {"id": "chatcmpl-31c04bb5-5d67-498f-8597-649c4e571c82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-31c04bb5-5d67-498f-8597-649c4e571c82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Ally"}}]}

        data: {"id": "chatcmpl-31c04bb5-5d67-498f-8597-649c4e571c82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " met"}}]}

        data: {"id": "chatcmpl-31c04bb5-5d67-498f-8597-649c4e571c82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-31c04bb5-5d67-498f-8597-649c4e571c82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-31c04bb5-5d67-498f-8597-649c4e571c82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ENTRY,"}}]}

        data: {"id": "chatcmpl-31c04bb5-5d67-498f-8597-649c4e571c82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-31c04bb5-5d67-498f-8597-649c4e571c82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ran"}}]}

        data: {"id": "chatcmpl-31c04bb5-5d67-498f-8597-649c4e571c82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " to"}}]}

        data: {"id": "chatcmpl-31c04bb5-5d67-498f-8597-649c4e571c82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-31c04bb5-5d67-498f-8597-649c4e571c82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " EN"}}]}

        data: {"id": "chatcmpl-31c04bb5-5d67-498f-8597-649c4e571c82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-31c04bb5-5d67-498f-8597-649c4e571c82", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613274, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 14, "total_tokens": 352, "prompt_tokens_details": {"cached_tokens": 337}}}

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
      string: '{"id": "chatcmpl-549b670f-5174-4077-aeb9-ab9d7ea7988b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613274, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & caf\u00e9 to the last word"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 20, "total_tokens": 358, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
      string: '{"id": "chatcmpl-b678c1f8-e25a-4154-a7c7-cfe1fdd3ee5d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & caf\u00e9 to the last "}}], "usage": {"prompt_tokens": 338, "completion_tokens": 20, "total_tokens": 358, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
      string: '{"id": "chatcmpl-64b339e6-8b5e-467f-a793-d5dad4cd83e7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & caf\u00e9 to the last word"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 20, "total_tokens": 358, "prompt_tokens_details": {"cached_tokens": 337}}}'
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

        data: {"id": "chatcmpl-3ddf0e29-bad9-420c-9ce7-3394f8367d93", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613283, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Keep"}}]}

        data: {"id": "chatcmpl-3ddf0e29-bad9-420c-9ce7-3394f8367d93", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613283, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-3ddf0e29-bad9-420c-9ce7-3394f8367d93", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613283, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " as"}}]}

        data: {"id": "chatcmpl-3ddf0e29-bad9-420c-9ce7-3394f8367d93", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613283, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-3ddf0e29-bad9-420c-9ce7-3394f8367d93", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613283, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " is."}}]}

        data: {"id": "chatcmpl-3ddf0e29-bad9-420c-9ce7-3394f8367d93", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613283, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-3ddf0e29-bad9-420c-9ce7-3394f8367d93", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613283, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-3ddf0e29-bad9-420c-9ce7-3394f8367d93", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613283, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "User:"}}]}

        data: {"id": "chatcmpl-3ddf0e29-bad9-420c-9ce7-3394f8367d93", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613283, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " **bold*"}}]}

        data: {"id": "chatcmpl-3ddf0e29-bad9-420c-9ce7-3394f8367d93", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613283, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "*,"}}]}

        data: {"id": "chatcmpl-3ddf0e29-bad9-420c-9ce7-3394f8367d93", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613283, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \"quoted"}}]}

        data: {"id": "chatcmpl-3ddf0e29-bad9-420c-9ce7-3394f8367d93", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613283, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\","}}]}

        data: {"id": "chatcmpl-3ddf0e29-bad9-420c-9ce7-3394f8367d93", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613283, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1<2"}}]}

        data: {"id": "chatcmpl-3ddf0e29-bad9-420c-9ce7-3394f8367d93", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613283, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " &"}}]}

        data: {"id": "chatcmpl-3ddf0e29-bad9-420c-9ce7-3394f8367d93", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613283, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " caf\u00e9"}}]}

        data: {"id": "chatcmpl-3ddf0e29-bad9-420c-9ce7-3394f8367d93", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613283, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " to"}}]}

        data: {"id": "chatcmpl-3ddf0e29-bad9-420c-9ce7-3394f8367d93", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613283, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-3ddf0e29-bad9-420c-9ce7-3394f8367d93", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613283, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " last"}}]}

        data: {"id": "chatcmpl-3ddf0e29-bad9-420c-9ce7-3394f8367d93", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613283, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " word"}}]}

        data: {"id": "chatcmpl-3ddf0e29-bad9-420c-9ce7-3394f8367d93", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613283, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-3ddf0e29-bad9-420c-9ce7-3394f8367d93", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613283, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 20, "total_tokens": 358, "prompt_tokens_details": {"cached_tokens": 17}}}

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

        data: {"id": "chatcmpl-b43db466-a957-43d7-8d96-19be7830a2f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Keep"}}]}

        data: {"id": "chatcmpl-b43db466-a957-43d7-8d96-19be7830a2f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-b43db466-a957-43d7-8d96-19be7830a2f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " as"}}]}

        data: {"id": "chatcmpl-b43db466-a957-43d7-8d96-19be7830a2f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-b43db466-a957-43d7-8d96-19be7830a2f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " is."}}]}

        data: {"id": "chatcmpl-b43db466-a957-43d7-8d96-19be7830a2f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-b43db466-a957-43d7-8d96-19be7830a2f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-b43db466-a957-43d7-8d96-19be7830a2f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "User:"}}]}

        data: {"id": "chatcmpl-b43db466-a957-43d7-8d96-19be7830a2f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " **bold*"}}]}

        data: {"id": "chatcmpl-b43db466-a957-43d7-8d96-19be7830a2f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "*,"}}]}

        data: {"id": "chatcmpl-b43db466-a957-43d7-8d96-19be7830a2f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \"quoted"}}]}

        data: {"id": "chatcmpl-b43db466-a957-43d7-8d96-19be7830a2f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\","}}]}

        data: {"id": "chatcmpl-b43db466-a957-43d7-8d96-19be7830a2f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1<2"}}]}

        data: {"id": "chatcmpl-b43db466-a957-43d7-8d96-19be7830a2f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " &"}}]}

        data: {"id": "chatcmpl-b43db466-a957-43d7-8d96-19be7830a2f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " caf\u00e9"}}]}

        data: {"id": "chatcmpl-b43db466-a957-43d7-8d96-19be7830a2f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " to"}}]}

        data: {"id": "chatcmpl-b43db466-a957-43d7-8d96-19be7830a2f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-b43db466-a957-43d7-8d96-19be7830a2f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " last"}}]}

        data: {"id": "chatcmpl-b43db466-a957-43d7-8d96-19be7830a2f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-b43db466-a957-43d7-8d96-19be7830a2f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-b43db466-a957-43d7-8d96-19be7830a2f2", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613284, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 20, "total_tokens": 358, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-071a7a21-cc9d-48bf-bf21-7959540e948e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Keep"}}]}

        data: {"id": "chatcmpl-071a7a21-cc9d-48bf-bf21-7959540e948e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-071a7a21-cc9d-48bf-bf21-7959540e948e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " as"}}]}

        data: {"id": "chatcmpl-071a7a21-cc9d-48bf-bf21-7959540e948e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-071a7a21-cc9d-48bf-bf21-7959540e948e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " is."}}]}

        data: {"id": "chatcmpl-071a7a21-cc9d-48bf-bf21-7959540e948e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-071a7a21-cc9d-48bf-bf21-7959540e948e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-071a7a21-cc9d-48bf-bf21-7959540e948e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "User:"}}]}

        data: {"id": "chatcmpl-071a7a21-cc9d-48bf-bf21-7959540e948e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " **bold*"}}]}

        data: {"id": "chatcmpl-071a7a21-cc9d-48bf-bf21-7959540e948e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "*,"}}]}

        data: {"id": "chatcmpl-071a7a21-cc9d-48bf-bf21-7959540e948e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \"quoted"}}]}

        data: {"id": "chatcmpl-071a7a21-cc9d-48bf-bf21-7959540e948e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\","}}]}

        data: {"id": "chatcmpl-071a7a21-cc9d-48bf-bf21-7959540e948e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1<2"}}]}

        data: {"id": "chatcmpl-071a7a21-cc9d-48bf-bf21-7959540e948e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " &"}}]}

        data: {"id": "chatcmpl-071a7a21-cc9d-48bf-bf21-7959540e948e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " caf\u00e9"}}]}

        data: {"id": "chatcmpl-071a7a21-cc9d-48bf-bf21-7959540e948e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " to"}}]}

        data: {"id": "chatcmpl-071a7a21-cc9d-48bf-bf21-7959540e948e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-071a7a21-cc9d-48bf-bf21-7959540e948e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " last"}}]}

        data: {"id": "chatcmpl-071a7a21-cc9d-48bf-bf21-7959540e948e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " word"}}]}

        data: {"id": "chatcmpl-071a7a21-cc9d-48bf-bf21-7959540e948e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-071a7a21-cc9d-48bf-bf21-7959540e948e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613284, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 20, "total_tokens": 358, "prompt_tokens_details": {"cached_tokens": 337}}}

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
      string: '{"id": "chatcmpl-9dd7a980-15ba-40d9-b7ac-53d794b46cde", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & cafJG to the last word"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 20, "total_tokens": 358, "prompt_tokens_details": {"cached_tokens": 31}}}'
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
      string: '{"id": "chatcmpl-8301e313-b85f-4355-a6b6-b19c7e555f04", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & cafJG to the last "}}], "usage": {"prompt_tokens": 338, "completion_tokens": 20, "total_tokens": 358, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
      string: '{"id": "chatcmpl-c0f72111-4b98-4f75-acba-10565983584b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & cafJG to the last word"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 20, "total_tokens": 358, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
      string: '{"id": "chatcmpl-d74779ef-bd83-4ad8-9a8e-e8c2579a406e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613284, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "KeepGiZGasGiZGis.\n\nUseY:G**bXlM**,G\"q0XZeM\",G1<2G&GJaf54GZXGZheGlasZG3XYM"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 20, "total_tokens": 358, "prompt_tokens_details": {"cached_tokens": 18}}}'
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
      string: '{"id": "chatcmpl-7a7ac609-157a-4488-8835-29df01e45132", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613285, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "KeepGiZGasGiZGis.\n\nUseY:G**bXlM**,G\"q0XZeM\",G1<2G&GJaf54GZXGZheGlasZG"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 20, "total_tokens": 358, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
      string: '{"id": "chatcmpl-c71bdc14-c8a9-44d9-b2c3-93e733f89ed3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613285, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "KeepGiZGasGiZGis.\n\nUseY:G**bXlM**,G\"q0XZeM\",G1<2G&GJaf54GZXGZheGlasZG3XYM"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 20, "total_tokens": 358, "prompt_tokens_details": {"cached_tokens": 337}}}'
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

        data: {"id": "chatcmpl-98142a2d-f282-4f50-bbce-0a9628c03407", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "It"}}]}

        data: {"id": "chatcmpl-98142a2d-f282-4f50-bbce-0a9628c03407", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " opens"}}]}

        data: {"id": "chatcmpl-98142a2d-f282-4f50-bbce-0a9628c03407", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with"}}]}

        data: {"id": "chatcmpl-98142a2d-f282-4f50-bbce-0a9628c03407", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-98142a2d-f282-4f50-bbce-0a9628c03407", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " space"}}]}

        data: {"id": "chatcmpl-98142a2d-f282-4f50-bbce-0a9628c03407", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " :"}}]}

        data: {"id": "chatcmpl-98142a2d-f282-4f50-bbce-0a9628c03407", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-98142a2d-f282-4f50-bbce-0a9628c03407", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " has"}}]}

        data: {"id": "chatcmpl-98142a2d-f282-4f50-bbce-0a9628c03407", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "  two,"}}]}

        data: {"id": "chatcmpl-98142a2d-f282-4f50-bbce-0a9628c03407", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u2028"}}]}

        data: {"id": "chatcmpl-98142a2d-f282-4f50-bbce-0a9628c03407", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "a"}}]}

        data: {"id": "chatcmpl-98142a2d-f282-4f50-bbce-0a9628c03407", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\t"}}]}

        data: {"id": "chatcmpl-98142a2d-f282-4f50-bbce-0a9628c03407", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "tab"}}]}

        data: {"id": "chatcmpl-98142a2d-f282-4f50-bbce-0a9628c03407", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-98142a2d-f282-4f50-bbce-0a9628c03407", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ends"}}]}

        data: {"id": "chatcmpl-98142a2d-f282-4f50-bbce-0a9628c03407", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " with"}}]}

        data: {"id": "chatcmpl-98142a2d-f282-4f50-bbce-0a9628c03407", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-98142a2d-f282-4f50-bbce-0a9628c03407", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " newline"}}]}

        data: {"id": "chatcmpl-98142a2d-f282-4f50-bbce-0a9628c03407", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-98142a2d-f282-4f50-bbce-0a9628c03407", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-98142a2d-f282-4f50-bbce-0a9628c03407", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613275, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 21, "total_tokens": 359, "prompt_tokens_details": {"cached_tokens": 17}}}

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

        data: {"id": "chatcmpl-a276b28c-9ee6-4d85-b673-03d554f6fcc0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "It"}}]}

        data: {"id": "chatcmpl-a276b28c-9ee6-4d85-b673-03d554f6fcc0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " open"}}]}

        data: {"id": "chatcmpl-a276b28c-9ee6-4d85-b673-03d554f6fcc0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "s with"}}]}

        data: {"id": "chatcmpl-a276b28c-9ee6-4d85-b673-03d554f6fcc0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-a276b28c-9ee6-4d85-b673-03d554f6fcc0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-a276b28c-9ee6-4d85-b673-03d554f6fcc0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "space :"}}]}

        data: {"id": "chatcmpl-a276b28c-9ee6-4d85-b673-03d554f6fcc0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-a276b28c-9ee6-4d85-b673-03d554f6fcc0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ha"}}]}

        data: {"id": "chatcmpl-a276b28c-9ee6-4d85-b673-03d554f6fcc0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "s  two,"}}]}

        data: {"id": "chatcmpl-a276b28c-9ee6-4d85-b673-03d554f6fcc0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\u2028"}}]}

        data: {"id": "chatcmpl-a276b28c-9ee6-4d85-b673-03d554f6fcc0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "a"}}]}

        data: {"id": "chatcmpl-a276b28c-9ee6-4d85-b673-03d554f6fcc0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\t"}}]}

        data: {"id": "chatcmpl-a276b28c-9ee6-4d85-b673-03d554f6fcc0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "tab"}}]}

        data: {"id": "chatcmpl-a276b28c-9ee6-4d85-b673-03d554f6fcc0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-a276b28c-9ee6-4d85-b673-03d554f6fcc0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-a276b28c-9ee6-4d85-b673-03d554f6fcc0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "s with"}}]}

        data: {"id": "chatcmpl-a276b28c-9ee6-4d85-b673-03d554f6fcc0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-a276b28c-9ee6-4d85-b673-03d554f6fcc0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " newline"}}]}

        data: {"id": "chatcmpl-a276b28c-9ee6-4d85-b673-03d554f6fcc0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-a276b28c-9ee6-4d85-b673-03d554f6fcc0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-a276b28c-9ee6-4d85-b673-03d554f6fcc0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613275, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 21, "total_tokens": 359, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [opening-match whole, odd-stops whole, string-for-list whole, string-for-list whole 0 bare-string, blank-line whole, five-stops whole, natural-end whole]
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
      string: '{"id": "chatcmpl-7d4eb396-c194-4eb9-9cda-4e8316006085", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
      string: '{"id": "chatcmpl-e64de784-b2ca-4ff8-a542-2febb11a1cc0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": " Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
      string: '{"id": "chatcmpl-42b48d70-9d19-4bc4-b801-417032838c6e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613275, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open, of it;null and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
      string: '{"id": "chatcmpl-28c946e4-051b-4dcc-99e3-fd1c232fcb85", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613276, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open,END of it; and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
      string: '{"id": "chatcmpl-d239b9c5-267c-49cd-965c-9b613410857d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613276, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open, of it;null and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [string-for-list whole 0 unstreamed]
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
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-81dee195-bd5e-4e69-bfdb-8facbf366c04", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Do"}}]}

        data: {"id": "chatcmpl-81dee195-bd5e-4e69-bfdb-8facbf366c04", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Not"}}]}

        data: {"id": "chatcmpl-81dee195-bd5e-4e69-bfdb-8facbf366c04", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Enter,"}}]}

        data: {"id": "chatcmpl-81dee195-bd5e-4e69-bfdb-8facbf366c04", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-81dee195-bd5e-4e69-bfdb-8facbf366c04", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " is"}}]}

        data: {"id": "chatcmpl-81dee195-bd5e-4e69-bfdb-8facbf366c04", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-81dee195-bd5e-4e69-bfdb-8facbf366c04", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "It"}}]}

        data: {"id": "chatcmpl-81dee195-bd5e-4e69-bfdb-8facbf366c04", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " was"}}]}

        data: {"id": "chatcmpl-81dee195-bd5e-4e69-bfdb-8facbf366c04", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " open,EN"}}]}

        data: {"id": "chatcmpl-81dee195-bd5e-4e69-bfdb-8facbf366c04", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "D"}}]}

        data: {"id": "chatcmpl-81dee195-bd5e-4e69-bfdb-8facbf366c04", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-81dee195-bd5e-4e69-bfdb-8facbf366c04", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it;null"}}]}

        data: {"id": "chatcmpl-81dee195-bd5e-4e69-bfdb-8facbf366c04", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-81dee195-bd5e-4e69-bfdb-8facbf366c04", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-81dee195-bd5e-4e69-bfdb-8facbf366c04", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-81dee195-bd5e-4e69-bfdb-8facbf366c04", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "more"}}]}

        data: {"id": "chatcmpl-81dee195-bd5e-4e69-bfdb-8facbf366c04", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613293, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " text"}}]}

        data: {"id": "chatcmpl-81dee195-bd5e-4e69-bfdb-8facbf366c04", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613293, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-81dee195-bd5e-4e69-bfdb-8facbf366c04", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613293, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 17}}}

        data: [DONE]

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
        : keepalive 1/1

        data: {"id": "chatcmpl-027d83e3-b4af-4841-ad51-2613264ee2dc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Do"}}]}

        data: {"id": "chatcmpl-027d83e3-b4af-4841-ad51-2613264ee2dc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Not"}}]}

        data: {"id": "chatcmpl-027d83e3-b4af-4841-ad51-2613264ee2dc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " Enter,"}}]}

        data: {"id": "chatcmpl-027d83e3-b4af-4841-ad51-2613264ee2dc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it"}}]}

        data: {"id": "chatcmpl-027d83e3-b4af-4841-ad51-2613264ee2dc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " is"}}]}

        data: {"id": "chatcmpl-027d83e3-b4af-4841-ad51-2613264ee2dc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-027d83e3-b4af-4841-ad51-2613264ee2dc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "It"}}]}

        data: {"id": "chatcmpl-027d83e3-b4af-4841-ad51-2613264ee2dc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " was"}}]}

        data: {"id": "chatcmpl-027d83e3-b4af-4841-ad51-2613264ee2dc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " open,"}}]}

        data: {"id": "chatcmpl-027d83e3-b4af-4841-ad51-2613264ee2dc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-027d83e3-b4af-4841-ad51-2613264ee2dc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " it;null"}}]}

        data: {"id": "chatcmpl-027d83e3-b4af-4841-ad51-2613264ee2dc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-027d83e3-b4af-4841-ad51-2613264ee2dc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-027d83e3-b4af-4841-ad51-2613264ee2dc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-027d83e3-b4af-4841-ad51-2613264ee2dc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "more"}}]}

        data: {"id": "chatcmpl-027d83e3-b4af-4841-ad51-2613264ee2dc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613294, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " text"}}]}

        data: {"id": "chatcmpl-027d83e3-b4af-4841-ad51-2613264ee2dc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613294, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-027d83e3-b4af-4841-ad51-2613264ee2dc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613294, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}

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
      string: '{"id": "chatcmpl-c82b713f-c723-4506-9671-2c567e77db4d", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613294, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open, of it;null and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
      string: '{"id": "chatcmpl-deadba14-9a8e-442f-bdcb-64151cb6959c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613294, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 17, "total_tokens": 355, "prompt_tokens_details": {"cached_tokens": 25}}}'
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
      string: '{"id": "chatcmpl-1e2f59a6-3cd2-41f9-ba88-4715692df2ab", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613294, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open, of it;null and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 17, "total_tokens": 355, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
      string: '{"id": "chatcmpl-e688a2f3-5598-496e-827c-333d4271d5d7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613294, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 19, "total_tokens": 357, "prompt_tokens_details": {"cached_tokens": 25}}}'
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
      string: '{"id": "chatcmpl-b96b73cf-0fa3-42d8-99fe-80a493894170", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613294, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open, of it;null and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 19, "total_tokens": 357, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
      string: '{"id": "chatcmpl-a78c1010-98eb-47f3-9354-8a7d6c05810e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 20, "total_tokens": 358, "prompt_tokens_details": {"cached_tokens": 26}}}'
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
      string: '{"id": "chatcmpl-b1d82d8b-e59c-433e-bb61-3f0bc351adfa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613295, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open,"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 12, "total_tokens": 350, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
      string: '{"id": "chatcmpl-9d19c0ae-ed1f-453c-87b0-a39655c5cbc0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613276, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open,END of it;null and"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 15, "total_tokens": 353, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
      string: '{"id": "chatcmpl-3d25968b-6d08-44c8-a7a2-5d98dfdaac19", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613276, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt  open,END of it;null and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [small-limit whole, unfinished-on-limit whole, match-on-limit stream 0 streamed, empty-stream stream 0 streamed]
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
      string: '{"id": "chatcmpl-b3d1716d-df14-4fb0-9f86-578c7a486edf", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613276, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Count: one two three four five six seven eight"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 18}}}'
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
      string: '{"id": "chatcmpl-645c2529-88f1-47f7-9f84-75c15f37dc42", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Count: one two three four five six seven eight"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-b07dd152-c653-4e93-914a-ae4b413b5bd0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Count:"}}]}

        data: {"id": "chatcmpl-b07dd152-c653-4e93-914a-ae4b413b5bd0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " one"}}]}

        data: {"id": "chatcmpl-b07dd152-c653-4e93-914a-ae4b413b5bd0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-b07dd152-c653-4e93-914a-ae4b413b5bd0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-b07dd152-c653-4e93-914a-ae4b413b5bd0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-b07dd152-c653-4e93-914a-ae4b413b5bd0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-b07dd152-c653-4e93-914a-ae4b413b5bd0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-b07dd152-c653-4e93-914a-ae4b413b5bd0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seven"}}]}

        data: {"id": "chatcmpl-b07dd152-c653-4e93-914a-ae4b413b5bd0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eight"}}]}

        data: {"id": "chatcmpl-b07dd152-c653-4e93-914a-ae4b413b5bd0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-b07dd152-c653-4e93-914a-ae4b413b5bd0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613277, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-5cfc07d2-c805-4213-bbab-78df76a861ef", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Count:"}}]}

        data: {"id": "chatcmpl-5cfc07d2-c805-4213-bbab-78df76a861ef", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " one"}}]}

        data: {"id": "chatcmpl-5cfc07d2-c805-4213-bbab-78df76a861ef", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-5cfc07d2-c805-4213-bbab-78df76a861ef", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-5cfc07d2-c805-4213-bbab-78df76a861ef", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-5cfc07d2-c805-4213-bbab-78df76a861ef", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-5cfc07d2-c805-4213-bbab-78df76a861ef", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-5cfc07d2-c805-4213-bbab-78df76a861ef", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seven"}}]}

        data: {"id": "chatcmpl-5cfc07d2-c805-4213-bbab-78df76a861ef", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eight"}}]}

        data: {"id": "chatcmpl-5cfc07d2-c805-4213-bbab-78df76a861ef", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-5cfc07d2-c805-4213-bbab-78df76a861ef", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613277, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}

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
      string: '{"id": "chatcmpl-df11ffe8-c152-4098-bd3c-dcb8c18c43c6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Count: one two three four five six seven eight"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}'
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

        data: {"id": "chatcmpl-bfd1750c-895c-4745-b615-e9a45acf5e09", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Count:"}}]}

        data: {"id": "chatcmpl-bfd1750c-895c-4745-b615-e9a45acf5e09", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " on"}}]}

        data: {"id": "chatcmpl-bfd1750c-895c-4745-b615-e9a45acf5e09", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "e two"}}]}

        data: {"id": "chatcmpl-bfd1750c-895c-4745-b615-e9a45acf5e09", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " thr"}}]}

        data: {"id": "chatcmpl-bfd1750c-895c-4745-b615-e9a45acf5e09", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ee four"}}]}

        data: {"id": "chatcmpl-bfd1750c-895c-4745-b615-e9a45acf5e09", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " fiv"}}]}

        data: {"id": "chatcmpl-bfd1750c-895c-4745-b615-e9a45acf5e09", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "e six"}}]}

        data: {"id": "chatcmpl-bfd1750c-895c-4745-b615-e9a45acf5e09", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seven"}}]}

        data: {"id": "chatcmpl-bfd1750c-895c-4745-b615-e9a45acf5e09", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eight"}}]}

        data: {"id": "chatcmpl-bfd1750c-895c-4745-b615-e9a45acf5e09", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-bfd1750c-895c-4745-b615-e9a45acf5e09", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613277, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-689a33fe-f061-4c13-a360-f437e787bdf3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Count:"}}]}

        data: {"id": "chatcmpl-689a33fe-f061-4c13-a360-f437e787bdf3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " on"}}]}

        data: {"id": "chatcmpl-689a33fe-f061-4c13-a360-f437e787bdf3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "e two"}}]}

        data: {"id": "chatcmpl-689a33fe-f061-4c13-a360-f437e787bdf3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " thr"}}]}

        data: {"id": "chatcmpl-689a33fe-f061-4c13-a360-f437e787bdf3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ee four"}}]}

        data: {"id": "chatcmpl-689a33fe-f061-4c13-a360-f437e787bdf3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " fiv"}}]}

        data: {"id": "chatcmpl-689a33fe-f061-4c13-a360-f437e787bdf3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "e six"}}]}

        data: {"id": "chatcmpl-689a33fe-f061-4c13-a360-f437e787bdf3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seven"}}]}

        data: {"id": "chatcmpl-689a33fe-f061-4c13-a360-f437e787bdf3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-689a33fe-f061-4c13-a360-f437e787bdf3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-689a33fe-f061-4c13-a360-f437e787bdf3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613277, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}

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
      string: '{"id": "chatcmpl-af72efe4-616a-448b-854e-7decbbbb7a4b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613285, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": "Count: one two three four five six seven "}}], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
      string: '{"id": "chatcmpl-d92f32d4-9d22-42a6-8749-73af4206907e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "She gave me a thick book and then she left"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
      string: '{"id": "chatcmpl-63fce1f3-735a-48f6-8c01-7f15aa64d00e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "She gave me a thick bk and then she left"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [twice-in-one-word whole 0 unstreamed]
    role: control
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5j6tezwgwpcccccccccccccccccccccccccccccccccccccciqhftiua4occcccccccccccccccccccccccccccccccccccc24zgjr5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lgf6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew643fvuo33333333333333333333333333333333333333lji65bxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-e4ff2b09-11c1-4b1b-b4af-819bb4886bb0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "She"}}]}

        data: {"id": "chatcmpl-e4ff2b09-11c1-4b1b-b4af-819bb4886bb0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " gave"}}]}

        data: {"id": "chatcmpl-e4ff2b09-11c1-4b1b-b4af-819bb4886bb0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " me"}}]}

        data: {"id": "chatcmpl-e4ff2b09-11c1-4b1b-b4af-819bb4886bb0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-e4ff2b09-11c1-4b1b-b4af-819bb4886bb0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " thick"}}]}

        data: {"id": "chatcmpl-e4ff2b09-11c1-4b1b-b4af-819bb4886bb0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " book"}}]}

        data: {"id": "chatcmpl-e4ff2b09-11c1-4b1b-b4af-819bb4886bb0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-e4ff2b09-11c1-4b1b-b4af-819bb4886bb0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-e4ff2b09-11c1-4b1b-b4af-819bb4886bb0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " she"}}]}

        data: {"id": "chatcmpl-e4ff2b09-11c1-4b1b-b4af-819bb4886bb0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " left"}}]}

        data: {"id": "chatcmpl-e4ff2b09-11c1-4b1b-b4af-819bb4886bb0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613288, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-e4ff2b09-11c1-4b1b-b4af-819bb4886bb0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613288, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 17}}}

        data: [DONE]

- stopcheck:
    cells: [twice-in-one-word whole 0 unstreamed]
    role: reply
    attempt: 0
    mode: stream
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["o"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "5j6tezwgwpcccccccccccccccccccccccccccccccccccccciqhftiua4occcccccccccccccccccccccccccccccccccccc24zgjr5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lgf6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew643fvuo33333333333333333333333333333333333333lji65bxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-bcf4cebf-3205-4040-8a0e-a0047c7b0c8c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "She"}}]}

        data: {"id": "chatcmpl-bcf4cebf-3205-4040-8a0e-a0047c7b0c8c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " gave"}}]}

        data: {"id": "chatcmpl-bcf4cebf-3205-4040-8a0e-a0047c7b0c8c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " me"}}]}

        data: {"id": "chatcmpl-bcf4cebf-3205-4040-8a0e-a0047c7b0c8c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " a"}}]}

        data: {"id": "chatcmpl-bcf4cebf-3205-4040-8a0e-a0047c7b0c8c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " thick"}}]}

        data: {"id": "chatcmpl-bcf4cebf-3205-4040-8a0e-a0047c7b0c8c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " bk"}}]}

        data: {"id": "chatcmpl-bcf4cebf-3205-4040-8a0e-a0047c7b0c8c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-bcf4cebf-3205-4040-8a0e-a0047c7b0c8c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " then"}}]}

        data: {"id": "chatcmpl-bcf4cebf-3205-4040-8a0e-a0047c7b0c8c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " she"}}]}

        data: {"id": "chatcmpl-bcf4cebf-3205-4040-8a0e-a0047c7b0c8c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613288, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " left"}}]}

        data: {"id": "chatcmpl-bcf4cebf-3205-4040-8a0e-a0047c7b0c8c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613288, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-bcf4cebf-3205-4040-8a0e-a0047c7b0c8c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613288, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

- stopcheck:
    cells: [twice-in-one-word whole 0 inside-token, twice-in-one-word whole 0 other-tokens]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5j6temv3wgwpcccccccccccccccccccccccccccccccccccciqhfttatua4occcccccccccccccccccccccccccccccccccc24zgjctn5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lg6os6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew64w4ifvuo333333333333333333333333333333333333lji65fstxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-517b1ab8-63d1-4f1f-b10b-532f0729b6b7", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613288, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "She gave me a thick book and then she left"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 13, "total_tokens": 351, "prompt_tokens_details": {"cached_tokens": 22}}}'
- stopcheck:
    cells: [twice-in-one-word whole 0 inside-token]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["o"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5j6temv3wgwpcccccccccccccccccccccccccccccccccccciqhfttatua4occcccccccccccccccccccccccccccccccccc24zgjctn5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lg6os6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew64w4ifvuo333333333333333333333333333333333333lji65fstxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-c9408cfb-27df-4299-ba16-851de9f911c8", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613288, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "She gave me a thick b"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [twice-in-one-word whole 0 other-tokens]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["o"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5j6temv3wgwpcccccccccccccccccccccccccccccccccccciqhfttatua4occcccccccccccccccccccccccccccccccccc24zgjctn5lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lg6os6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew64w4ifvuo333333333333333333333333333333333333lji65fstxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-5973c251-48aa-4ae9-b270-ddccb3fe1590", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613288, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "She gave me a thick b"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 7, "total_tokens": 345, "prompt_tokens_details": {"cached_tokens": 337}}}'
- stopcheck:
    cells: [twice-in-one-word whole 0 stop-text]
    role: control
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5j6tedwgwpcccccccccccccccccccccccccccccccccccccciqhftwua4occcccccccccccccccccccccccccccccccccccc24zgj55lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lgt6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew64yfvuo33333333333333333333333333333333333333lji65oxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-fa3d1446-0ed1-4021-951c-c11a88471b17", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "She gave me a thick bJJk and then she left"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 22}}}'
- stopcheck:
    cells: [twice-in-one-word whole 0 stop-text]
    role: reply
    attempt: 0
    mode: whole
  request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: '{"model": "hf", "stop": ["J"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "5j6tedwgwpcccccccccccccccccccccccccccccccccccccciqhftwua4occcccccccccccccccccccccccccccccccccccc24zgj55lkgrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrfi6lgt6h4gbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbaew64yfvuo33333333333333333333333333333333333333lji65oxnq6rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-0865acc4-47c1-4649-95a6-6c1b0f6aa6b6", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613289, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "She gave me a thick bk and then she left"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 11, "total_tokens": 349, "prompt_tokens_details": {"cached_tokens": 337}}}'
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

        data: {"id": "chatcmpl-4e9e1894-0184-41ae-9d47-875023215ca1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Not"}}]}

        data: {"id": "chatcmpl-4e9e1894-0184-41ae-9d47-875023215ca1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " room"}}]}

        data: {"id": "chatcmpl-4e9e1894-0184-41ae-9d47-875023215ca1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 12"}}]}

        data: {"id": "chatcmpl-4e9e1894-0184-41ae-9d47-875023215ca1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " or"}}]}

        data: {"id": "chatcmpl-4e9e1894-0184-41ae-9d47-875023215ca1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1102"}}]}

        data: {"id": "chatcmpl-4e9e1894-0184-41ae-9d47-875023215ca1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " or"}}]}

        data: {"id": "chatcmpl-4e9e1894-0184-41ae-9d47-875023215ca1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 11012"}}]}

        data: {"id": "chatcmpl-4e9e1894-0184-41ae-9d47-875023215ca1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " but"}}]}

        data: {"id": "chatcmpl-4e9e1894-0184-41ae-9d47-875023215ca1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " room"}}]}

        data: {"id": "chatcmpl-4e9e1894-0184-41ae-9d47-875023215ca1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1112"}}]}

        data: {"id": "chatcmpl-4e9e1894-0184-41ae-9d47-875023215ca1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-4e9e1894-0184-41ae-9d47-875023215ca1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-4e9e1894-0184-41ae-9d47-875023215ca1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-4e9e1894-0184-41ae-9d47-875023215ca1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-4e9e1894-0184-41ae-9d47-875023215ca1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-4e9e1894-0184-41ae-9d47-875023215ca1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " hall"}}]}

        data: {"id": "chatcmpl-4e9e1894-0184-41ae-9d47-875023215ca1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-4e9e1894-0184-41ae-9d47-875023215ca1", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613272, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 17, "total_tokens": 355, "prompt_tokens_details": {"cached_tokens": 17}}}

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

        data: {"id": "chatcmpl-6ca57b30-224f-4305-92e7-79a739e58b97", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Not"}}]}

        data: {"id": "chatcmpl-6ca57b30-224f-4305-92e7-79a739e58b97", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " room"}}]}

        data: {"id": "chatcmpl-6ca57b30-224f-4305-92e7-79a739e58b97", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 12"}}]}

        data: {"id": "chatcmpl-6ca57b30-224f-4305-92e7-79a739e58b97", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " or"}}]}

        data: {"id": "chatcmpl-6ca57b30-224f-4305-92e7-79a739e58b97", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1102"}}]}

        data: {"id": "chatcmpl-6ca57b30-224f-4305-92e7-79a739e58b97", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " or"}}]}

        data: {"id": "chatcmpl-6ca57b30-224f-4305-92e7-79a739e58b97", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 11012"}}]}

        data: {"id": "chatcmpl-6ca57b30-224f-4305-92e7-79a739e58b97", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " but"}}]}

        data: {"id": "chatcmpl-6ca57b30-224f-4305-92e7-79a739e58b97", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " room"}}]}

        data: {"id": "chatcmpl-6ca57b30-224f-4305-92e7-79a739e58b97", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 1"}}]}

        data: {"id": "chatcmpl-6ca57b30-224f-4305-92e7-79a739e58b97", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-6ca57b30-224f-4305-92e7-79a739e58b97", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-6ca57b30-224f-4305-92e7-79a739e58b97", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " end"}}]}

        data: {"id": "chatcmpl-6ca57b30-224f-4305-92e7-79a739e58b97", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-6ca57b30-224f-4305-92e7-79a739e58b97", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-6ca57b30-224f-4305-92e7-79a739e58b97", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " hall"}}]}

        data: {"id": "chatcmpl-6ca57b30-224f-4305-92e7-79a739e58b97", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613272, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-6ca57b30-224f-4305-92e7-79a739e58b97", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613272, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 17, "total_tokens": 355, "prompt_tokens_details": {"cached_tokens": 337}}}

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

        data: {"id": "chatcmpl-3489aa6d-c6ea-4797-903e-408b11c6899c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Count:"}}]}

        data: {"id": "chatcmpl-3489aa6d-c6ea-4797-903e-408b11c6899c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " one"}}]}

        data: {"id": "chatcmpl-3489aa6d-c6ea-4797-903e-408b11c6899c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-3489aa6d-c6ea-4797-903e-408b11c6899c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-3489aa6d-c6ea-4797-903e-408b11c6899c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-3489aa6d-c6ea-4797-903e-408b11c6899c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-3489aa6d-c6ea-4797-903e-408b11c6899c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-3489aa6d-c6ea-4797-903e-408b11c6899c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seven"}}]}

        data: {"id": "chatcmpl-3489aa6d-c6ea-4797-903e-408b11c6899c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eight"}}]}

        data: {"id": "chatcmpl-3489aa6d-c6ea-4797-903e-408b11c6899c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-3489aa6d-c6ea-4797-903e-408b11c6899c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613277, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-81b1c7d3-8b2e-4462-9911-d377a5b7b37c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We open the file 3445 at the caf\u00e9, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20\u00e9 &amp; <{{x}}> of the day\"\"\" and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 27, "total_tokens": 365, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
    body: '{"model": "hf", "stop": ["\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-f04926fe-714e-4c3c-8ff2-e9224419d48e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613268, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We open the file 3445 at the caf\u00e9, \"\"a b\"\" and all.\n\nHuman: type:\"\"\" and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 27, "total_tokens": 365, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "stop": ["\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"", "café"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-e556922c-7a41-4acb-809e-c6bfd40d3be0", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613304, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We open the file 3445 at the caf\u00e9, \"\"a b\"\" and all.\n\nHuman: type:\"\"\" and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 27, "total_tokens": 365, "prompt_tokens_details": {"cached_tokens": 17}}}'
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
    body: '{"model": "hf", "stop": ["We open the file 345", "\r\nHuman", "café", "\"\"a, C:\\new%20é &amp; <{{x}}> of the day\""], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-7a8d73cb-9c56-4388-ae33-a0b2f3541a37", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613304, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We open the file 3445 at the caf\u00e9, \"\"a b\"\" and all.\n\nHuman: type:\"\"\" and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 27, "total_tokens": 365, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "stop": ["\"\"a, C:\\new%20é &amp; <{{x}}> of the day\""], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-8372dae1-bc19-41f8-8679-70fc3d14fde3", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613304, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We open the file 3445 at the caf\u00e9, \"\"a b\"\" and all.\n\nHuman: type:\"\"\" and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 27, "total_tokens": 365, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzmi5pdslt65wlwlcccccccccccccccccccclh7gwq7xdpuoyysd6jg7yvt7pwumccccccccccccccccccccglyawoydwa5trrrqhwca22wyrm5irrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4xgbzfgwwmq46xbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33apdwb3iwoapkfg33333333333333333333zp72tg7e26x2aayifozd73e76jxrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-8f459fca-4a97-47b5-91c7-461682699f1a", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613305, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We open the file 3445 at the caf\u00e9, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20\u00e9 &amp; <{{x}}> of the day\"\"\" and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 29, "total_tokens": 367, "prompt_tokens_details": {"cached_tokens": 32}}}'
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
    body: '{"model": "hf", "stop": ["\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv57kew7zzmi5pdslt65wlwlcccccccccccccccccccclh7gwq7xdpuoyysd6jg7yvt7pwumccccccccccccccccccccglyawoydwa5trrrqhwca22wyrm5irrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4xgbzfgwwmq46xbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33apdwb3iwoapkfg33333333333333333333zp72tg7e26x2aayifozd73e76jxrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-f1e56ed0-0a98-43b5-9d93-2a1e55f30886", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613305, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We open the file 3445 at the caf\u00e9, \"\"a b\"\" and all.\n\nHuman: type:\"\"\" and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 29, "total_tokens": 367, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv55kew7zzm7pdolt65wwlcccccccccccccccccccccclh7gwq7rdpuoyysnjgsyvt7pumccccccccccccccccccccccglyawoyewa5trrrtwcl22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mbtb6kuu4vbz3gwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a7orfh33awwb5iwoavfg3333333333333333333333zp72tg7y26x2aayuozk73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-a2cb87a4-33a0-4a9b-8697-dfe6b3b0075c", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613305, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We open the file 3445 at the cafKJ, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20KJ &amp; <{{x}}> of the day\"\"\" and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 27, "total_tokens": 365, "prompt_tokens_details": {"cached_tokens": 24}}}'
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
    body: '{"model": "hf", "stop": ["\"\"a, C:\\new%20KJ &amp; <{{x}}> of the day\"", "cafeQG", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "3v5vmv55kew7zzm7pdolt65wwlcccccccccccccccccccccclh7gwq7rdpuoyysnjgsyvt7pumccccccccccccccccccccccglyawoyewa5trrrtwcl22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mbtb6kuu4vbz3gwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a7orfh33awwb5iwoavfg3333333333333333333333zp72tg7y26x2aayuozk73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-7817e536-1277-4719-aae7-142e76cefe7b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613305, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "We open the file 3445 at the cafKJ, \"\"a b\"\" and all.\n\nHuman: type:\"\"\" and more"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 27, "total_tokens": 365, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-e10986fd-9775-46ee-a155-a705224b1fae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "We"}}]}

        data: {"id": "chatcmpl-e10986fd-9775-46ee-a155-a705224b1fae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " open"}}]}

        data: {"id": "chatcmpl-e10986fd-9775-46ee-a155-a705224b1fae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-e10986fd-9775-46ee-a155-a705224b1fae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " file"}}]}

        data: {"id": "chatcmpl-e10986fd-9775-46ee-a155-a705224b1fae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " 3445"}}]}

        data: {"id": "chatcmpl-e10986fd-9775-46ee-a155-a705224b1fae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-e10986fd-9775-46ee-a155-a705224b1fae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-e10986fd-9775-46ee-a155-a705224b1fae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " caf\u00e9,"}}]}

        data: {"id": "chatcmpl-e10986fd-9775-46ee-a155-a705224b1fae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " \"\"a"}}]}

        data: {"id": "chatcmpl-e10986fd-9775-46ee-a155-a705224b1fae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " b\"\""}}]}

        data: {"id": "chatcmpl-e10986fd-9775-46ee-a155-a705224b1fae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-e10986fd-9775-46ee-a155-a705224b1fae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " all."}}]}

        data: {"id": "chatcmpl-e10986fd-9775-46ee-a155-a705224b1fae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-e10986fd-9775-46ee-a155-a705224b1fae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-e10986fd-9775-46ee-a155-a705224b1fae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Human:"}}]}

        data: {"id": "chatcmpl-e10986fd-9775-46ee-a155-a705224b1fae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " type:\"\""}}]}

        data: {"id": "chatcmpl-e10986fd-9775-46ee-a155-a705224b1fae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\"a,"}}]}

        data: {"id": "chatcmpl-e10986fd-9775-46ee-a155-a705224b1fae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " C:\\new%"}}]}

        data: {"id": "chatcmpl-e10986fd-9775-46ee-a155-a705224b1fae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "20\u00e9"}}]}

        data: {"id": "chatcmpl-e10986fd-9775-46ee-a155-a705224b1fae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " &amp;"}}]}

        data: {"id": "chatcmpl-e10986fd-9775-46ee-a155-a705224b1fae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " <{{x}}>"}}]}

        data: {"id": "chatcmpl-e10986fd-9775-46ee-a155-a705224b1fae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " of"}}]}

        data: {"id": "chatcmpl-e10986fd-9775-46ee-a155-a705224b1fae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-e10986fd-9775-46ee-a155-a705224b1fae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " day\"\"\""}}]}

        data: {"id": "chatcmpl-e10986fd-9775-46ee-a155-a705224b1fae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " and"}}]}

        data: {"id": "chatcmpl-e10986fd-9775-46ee-a155-a705224b1fae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-e10986fd-9775-46ee-a155-a705224b1fae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-e10986fd-9775-46ee-a155-a705224b1fae", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613269, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 27, "total_tokens": 365, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "stop": ["\"\"a, C:\\new%20é &amp; <{{x}}> of the day\"", "café", "\r\nHuman", "We open the file 345"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "3v5vmv57kew7zzm7pdslt65wwlcccccccccccccccccccccclh7gwq7xdpuoyysnjg7yvt7pumccccccccccccccccccccccglyawoydwa5trrrtwca22wyw5irrrrrrrrrrrrrrrrrrrrrr5qmjy3mitb6kuu4vbzfgwwmi6xbbbbbbbbbbbbbbbbbbbbbb7oama2a2orfh33awwb3iwoavfg3333333333333333333333zp72tg7e26x2aayuozd73e72xrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-a657777e-b4b0-484c-92cc-3d82a5bba652", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "We open the file 3445"}}]}

        data: {"id": "chatcmpl-a657777e-b4b0-484c-92cc-3d82a5bba652", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " at"}}]}

        data: {"id": "chatcmpl-a657777e-b4b0-484c-92cc-3d82a5bba652", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " the"}}]}

        data: {"id": "chatcmpl-a657777e-b4b0-484c-92cc-3d82a5bba652", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " caf\u00e9,"}}]}

        data: {"id": "chatcmpl-a657777e-b4b0-484c-92cc-3d82a5bba652", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " "}}]}

        data: {"id": "chatcmpl-a657777e-b4b0-484c-92cc-3d82a5bba652", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\"\"a b"}}]}

        data: {"id": "chatcmpl-a657777e-b4b0-484c-92cc-3d82a5bba652", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\"\" and"}}]}

        data: {"id": "chatcmpl-a657777e-b4b0-484c-92cc-3d82a5bba652", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " all."}}]}

        data: {"id": "chatcmpl-a657777e-b4b0-484c-92cc-3d82a5bba652", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-a657777e-b4b0-484c-92cc-3d82a5bba652", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\n"}}]}

        data: {"id": "chatcmpl-a657777e-b4b0-484c-92cc-3d82a5bba652", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Human:"}}]}

        data: {"id": "chatcmpl-a657777e-b4b0-484c-92cc-3d82a5bba652", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " type:"}}]}

        data: {"id": "chatcmpl-a657777e-b4b0-484c-92cc-3d82a5bba652", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\""}}]}

        data: {"id": "chatcmpl-a657777e-b4b0-484c-92cc-3d82a5bba652", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "\"\" and"}}]}

        data: {"id": "chatcmpl-a657777e-b4b0-484c-92cc-3d82a5bba652", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " more"}}]}

        data: {"id": "chatcmpl-a657777e-b4b0-484c-92cc-3d82a5bba652", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613269, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-a657777e-b4b0-484c-92cc-3d82a5bba652", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613269, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 27, "total_tokens": 365, "prompt_tokens_details": {"cached_tokens": 337}}}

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
      string: '{"id": "chatcmpl-01d875ea-22c7-4690-80d9-9b81bf3c4414", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613276, "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 18, "total_tokens": 356, "prompt_tokens_details": {"cached_tokens": 337}}}'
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
    body: '{"model": "hf", "stop": ["Count: o", "ne"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-f2afebbe-48e4-4589-b3a0-2ad64468c006", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-f2afebbe-48e4-4589-b3a0-2ad64468c006", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-f2afebbe-48e4-4589-b3a0-2ad64468c006", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-f2afebbe-48e4-4589-b3a0-2ad64468c006", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-f2afebbe-48e4-4589-b3a0-2ad64468c006", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-f2afebbe-48e4-4589-b3a0-2ad64468c006", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seve"}}]}

        data: {"id": "chatcmpl-f2afebbe-48e4-4589-b3a0-2ad64468c006", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n eight"}}]}

        data: {"id": "chatcmpl-f2afebbe-48e4-4589-b3a0-2ad64468c006", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613277, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-f2afebbe-48e4-4589-b3a0-2ad64468c006", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613277, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "stop": ["Count: o", "ne"], "max_tokens": 9, "temperature": 0, "stream": false, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [application/json]
    body:
      string: '{"id": "chatcmpl-50b8db6b-74ef-4ea8-94c9-6079281014fa", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": "length", "message": {"role": "assistant", "content": " two three four five six seven eight"}}], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 18}}}'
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
    body: '{"model": "hf", "stop": ["ne", "Count: o"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-0c3410d9-1188-4690-b4db-4bb3d9a80e32", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-0c3410d9-1188-4690-b4db-4bb3d9a80e32", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-0c3410d9-1188-4690-b4db-4bb3d9a80e32", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-0c3410d9-1188-4690-b4db-4bb3d9a80e32", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-0c3410d9-1188-4690-b4db-4bb3d9a80e32", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-0c3410d9-1188-4690-b4db-4bb3d9a80e32", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seve"}}]}

        data: {"id": "chatcmpl-0c3410d9-1188-4690-b4db-4bb3d9a80e32", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n eight"}}]}

        data: {"id": "chatcmpl-0c3410d9-1188-4690-b4db-4bb3d9a80e32", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-0c3410d9-1188-4690-b4db-4bb3d9a80e32", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613306, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "stop": ["Count: o"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-7073c4da-c847-42e1-90c7-628bb7a1464e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ne"}}]}

        data: {"id": "chatcmpl-7073c4da-c847-42e1-90c7-628bb7a1464e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-7073c4da-c847-42e1-90c7-628bb7a1464e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-7073c4da-c847-42e1-90c7-628bb7a1464e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-7073c4da-c847-42e1-90c7-628bb7a1464e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-7073c4da-c847-42e1-90c7-628bb7a1464e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-7073c4da-c847-42e1-90c7-628bb7a1464e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seven"}}]}

        data: {"id": "chatcmpl-7073c4da-c847-42e1-90c7-628bb7a1464e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eight"}}]}

        data: {"id": "chatcmpl-7073c4da-c847-42e1-90c7-628bb7a1464e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-7073c4da-c847-42e1-90c7-628bb7a1464e", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613306, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-3681287a-9d5d-4d70-841c-6375cd6f3bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Count:"}}]}

        data: {"id": "chatcmpl-3681287a-9d5d-4d70-841c-6375cd6f3bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " one"}}]}

        data: {"id": "chatcmpl-3681287a-9d5d-4d70-841c-6375cd6f3bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-3681287a-9d5d-4d70-841c-6375cd6f3bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-3681287a-9d5d-4d70-841c-6375cd6f3bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-3681287a-9d5d-4d70-841c-6375cd6f3bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-3681287a-9d5d-4d70-841c-6375cd6f3bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-3681287a-9d5d-4d70-841c-6375cd6f3bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seven"}}]}

        data: {"id": "chatcmpl-3681287a-9d5d-4d70-841c-6375cd6f3bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eight"}}]}

        data: {"id": "chatcmpl-3681287a-9d5d-4d70-841c-6375cd6f3bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " nine"}}]}

        data: {"id": "chatcmpl-3681287a-9d5d-4d70-841c-6375cd6f3bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ten"}}]}

        data: {"id": "chatcmpl-3681287a-9d5d-4d70-841c-6375cd6f3bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eleven"}}]}

        data: {"id": "chatcmpl-3681287a-9d5d-4d70-841c-6375cd6f3bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " twelve"}}]}

        data: {"id": "chatcmpl-3681287a-9d5d-4d70-841c-6375cd6f3bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " thirtee"}}]}

        data: {"id": "chatcmpl-3681287a-9d5d-4d70-841c-6375cd6f3bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-3681287a-9d5d-4d70-841c-6375cd6f3bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " fourtee"}}]}

        data: {"id": "chatcmpl-3681287a-9d5d-4d70-841c-6375cd6f3bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-3681287a-9d5d-4d70-841c-6375cd6f3bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " fifteen"}}]}

        data: {"id": "chatcmpl-3681287a-9d5d-4d70-841c-6375cd6f3bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " sixteen"}}]}

        data: {"id": "chatcmpl-3681287a-9d5d-4d70-841c-6375cd6f3bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " sevente"}}]}

        data: {"id": "chatcmpl-3681287a-9d5d-4d70-841c-6375cd6f3bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "en"}}]}

        data: {"id": "chatcmpl-3681287a-9d5d-4d70-841c-6375cd6f3bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eightee"}}]}

        data: {"id": "chatcmpl-3681287a-9d5d-4d70-841c-6375cd6f3bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-3681287a-9d5d-4d70-841c-6375cd6f3bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ninetee"}}]}

        data: {"id": "chatcmpl-3681287a-9d5d-4d70-841c-6375cd6f3bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-3681287a-9d5d-4d70-841c-6375cd6f3bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " twenty"}}]}

        data: {"id": "chatcmpl-3681287a-9d5d-4d70-841c-6375cd6f3bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-3681287a-9d5d-4d70-841c-6375cd6f3bbc", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613306, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 27, "total_tokens": 365, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "stop": ["Count: o", "ne"], "max_tokens": 64, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2rwdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccm3cl3zs76jcge5ororvbero2o2ccccccccccccccccccccccmoeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrxwst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbkdmgo42rx7hwqyrvrbxa5brkr6333333333333333333333325vjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-ba4275d5-2b72-4057-969d-2737460861a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-ba4275d5-2b72-4057-969d-2737460861a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-ba4275d5-2b72-4057-969d-2737460861a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-ba4275d5-2b72-4057-969d-2737460861a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-ba4275d5-2b72-4057-969d-2737460861a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-ba4275d5-2b72-4057-969d-2737460861a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seve"}}]}

        data: {"id": "chatcmpl-ba4275d5-2b72-4057-969d-2737460861a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n eight"}}]}

        data: {"id": "chatcmpl-ba4275d5-2b72-4057-969d-2737460861a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " ni"}}]}

        data: {"id": "chatcmpl-ba4275d5-2b72-4057-969d-2737460861a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " te"}}]}

        data: {"id": "chatcmpl-ba4275d5-2b72-4057-969d-2737460861a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n eleve"}}]}

        data: {"id": "chatcmpl-ba4275d5-2b72-4057-969d-2737460861a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n twelve"}}]}

        data: {"id": "chatcmpl-ba4275d5-2b72-4057-969d-2737460861a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " thirtee"}}]}

        data: {"id": "chatcmpl-ba4275d5-2b72-4057-969d-2737460861a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n fourtee"}}]}

        data: {"id": "chatcmpl-ba4275d5-2b72-4057-969d-2737460861a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n fiftee"}}]}

        data: {"id": "chatcmpl-ba4275d5-2b72-4057-969d-2737460861a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n sixtee"}}]}

        data: {"id": "chatcmpl-ba4275d5-2b72-4057-969d-2737460861a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n sevente"}}]}

        data: {"id": "chatcmpl-ba4275d5-2b72-4057-969d-2737460861a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "e"}}]}

        data: {"id": "chatcmpl-ba4275d5-2b72-4057-969d-2737460861a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n eightee"}}]}

        data: {"id": "chatcmpl-ba4275d5-2b72-4057-969d-2737460861a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n nitee"}}]}

        data: {"id": "chatcmpl-ba4275d5-2b72-4057-969d-2737460861a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n twenty"}}]}

        data: {"id": "chatcmpl-ba4275d5-2b72-4057-969d-2737460861a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613306, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-ba4275d5-2b72-4057-969d-2737460861a4", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613306, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 27, "total_tokens": 365, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 8, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "4wdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccc6cl3zs76jcge5ororvbero2o2cccccccccccccccccccccccheqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrrcst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbbnmgo42rx7hwqyrvrbxa5brkr633333333333333333333333avjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-752a530a-00f0-4374-bc47-4b63780af193", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613307, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Count: one"}}]}

        data: {"id": "chatcmpl-752a530a-00f0-4374-bc47-4b63780af193", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613307, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-752a530a-00f0-4374-bc47-4b63780af193", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613307, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-752a530a-00f0-4374-bc47-4b63780af193", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613307, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-752a530a-00f0-4374-bc47-4b63780af193", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613307, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-752a530a-00f0-4374-bc47-4b63780af193", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613307, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-752a530a-00f0-4374-bc47-4b63780af193", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613307, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seven"}}]}

        data: {"id": "chatcmpl-752a530a-00f0-4374-bc47-4b63780af193", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613307, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eight"}}]}

        data: {"id": "chatcmpl-752a530a-00f0-4374-bc47-4b63780af193", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613307, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-752a530a-00f0-4374-bc47-4b63780af193", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613307, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 17}}}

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
    body: '{"model": "hf", "stop": ["Count: o", "ne"], "max_tokens": 8, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "4wdk5lken7xsx7o7zsf5f7n7accccccccccccccccccccccc6cl3zs76jcge5ororvbero2o2cccccccccccccccccccccccheqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrrrcst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbbbnmgo42rx7hwqyrvrbxa5brkr633333333333333333333333avjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-b100b1aa-f318-49e2-8550-202366b6b08b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613307, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-b100b1aa-f318-49e2-8550-202366b6b08b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613307, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-b100b1aa-f318-49e2-8550-202366b6b08b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613307, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-b100b1aa-f318-49e2-8550-202366b6b08b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613307, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-b100b1aa-f318-49e2-8550-202366b6b08b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613307, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-b100b1aa-f318-49e2-8550-202366b6b08b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613307, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seve"}}]}

        data: {"id": "chatcmpl-b100b1aa-f318-49e2-8550-202366b6b08b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613307, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n eight"}}]}

        data: {"id": "chatcmpl-b100b1aa-f318-49e2-8550-202366b6b08b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613307, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-b100b1aa-f318-49e2-8550-202366b6b08b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613307, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 10, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2eawdk5lken7xsx7o7zsf5f7n7acccccccccccccccccccccmtdcl3zs76jcge5ororvbero2o2cccccccccccccccccccccm4zeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrx7rst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbktvmgo42rx7hwqyrvrbxa5brkr63333333333333333333332pfvjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 319/320

        : keepalive 320/320

        data: {"id": "chatcmpl-a949d247-1321-4db0-85c1-46685f416ebe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613307, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Count:"}}]}

        data: {"id": "chatcmpl-a949d247-1321-4db0-85c1-46685f416ebe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613307, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " o"}}]}

        data: {"id": "chatcmpl-a949d247-1321-4db0-85c1-46685f416ebe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613307, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ne"}}]}

        data: {"id": "chatcmpl-a949d247-1321-4db0-85c1-46685f416ebe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613307, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-a949d247-1321-4db0-85c1-46685f416ebe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613307, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-a949d247-1321-4db0-85c1-46685f416ebe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613307, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-a949d247-1321-4db0-85c1-46685f416ebe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613307, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-a949d247-1321-4db0-85c1-46685f416ebe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613307, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-a949d247-1321-4db0-85c1-46685f416ebe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613307, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seven"}}]}

        data: {"id": "chatcmpl-a949d247-1321-4db0-85c1-46685f416ebe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613307, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eight"}}]}

        data: {"id": "chatcmpl-a949d247-1321-4db0-85c1-46685f416ebe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613307, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-a949d247-1321-4db0-85c1-46685f416ebe", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613307, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 10, "total_tokens": 348, "prompt_tokens_details": {"cached_tokens": 18}}}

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
    body: '{"model": "hf", "stop": ["Count: o", "ne"], "max_tokens": 10, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "2eawdk5lken7xsx7o7zsf5f7n7acccccccccccccccccccccmtdcl3zs76jcge5ororvbero2o2cccccccccccccccccccccm4zeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrrrrrrrx7rst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbbbbbbbktvmgo42rx7hwqyrvrbxa5brkr63333333333333333333332pfvjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-be699d8b-a706-470a-b0dd-0c6033b12f98", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-be699d8b-a706-470a-b0dd-0c6033b12f98", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-be699d8b-a706-470a-b0dd-0c6033b12f98", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-be699d8b-a706-470a-b0dd-0c6033b12f98", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-be699d8b-a706-470a-b0dd-0c6033b12f98", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-be699d8b-a706-470a-b0dd-0c6033b12f98", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seve"}}]}

        data: {"id": "chatcmpl-be699d8b-a706-470a-b0dd-0c6033b12f98", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n eight"}}]}

        data: {"id": "chatcmpl-be699d8b-a706-470a-b0dd-0c6033b12f98", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-be699d8b-a706-470a-b0dd-0c6033b12f98", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613308, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 10, "total_tokens": 348, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 16, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vv67ngrvawdk5lken7xsx7o7zsf5f7n7acccccccccccccccga2os47adcl3zs76jcge5ororvbero2o2cccccccccccccccqtemcbztzeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrho5ntytorst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbs47r32k4vmgo42rx7hwqyrvrbxa5brkr6333333333333333vsfnrt3sfvjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-96740c3d-88e1-41c9-be12-61dc5dde630b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "C"}}]}

        data: {"id": "chatcmpl-96740c3d-88e1-41c9-be12-61dc5dde630b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "o"}}]}

        data: {"id": "chatcmpl-96740c3d-88e1-41c9-be12-61dc5dde630b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "u"}}]}

        data: {"id": "chatcmpl-96740c3d-88e1-41c9-be12-61dc5dde630b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "n"}}]}

        data: {"id": "chatcmpl-96740c3d-88e1-41c9-be12-61dc5dde630b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "t"}}]}

        data: {"id": "chatcmpl-96740c3d-88e1-41c9-be12-61dc5dde630b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": ":"}}]}

        data: {"id": "chatcmpl-96740c3d-88e1-41c9-be12-61dc5dde630b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " o"}}]}

        data: {"id": "chatcmpl-96740c3d-88e1-41c9-be12-61dc5dde630b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "ne"}}]}

        data: {"id": "chatcmpl-96740c3d-88e1-41c9-be12-61dc5dde630b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " two"}}]}

        data: {"id": "chatcmpl-96740c3d-88e1-41c9-be12-61dc5dde630b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " three"}}]}

        data: {"id": "chatcmpl-96740c3d-88e1-41c9-be12-61dc5dde630b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " four"}}]}

        data: {"id": "chatcmpl-96740c3d-88e1-41c9-be12-61dc5dde630b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " five"}}]}

        data: {"id": "chatcmpl-96740c3d-88e1-41c9-be12-61dc5dde630b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " six"}}]}

        data: {"id": "chatcmpl-96740c3d-88e1-41c9-be12-61dc5dde630b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " seven"}}]}

        data: {"id": "chatcmpl-96740c3d-88e1-41c9-be12-61dc5dde630b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": " eight"}}]}

        data: {"id": "chatcmpl-96740c3d-88e1-41c9-be12-61dc5dde630b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-96740c3d-88e1-41c9-be12-61dc5dde630b", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613308, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 16, "total_tokens": 354, "prompt_tokens_details": {"cached_tokens": 17}}}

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
    body: '{"model": "hf", "stop": ["Count: o", "ne"], "max_tokens": 16, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "vv67ngrvawdk5lken7xsx7o7zsf5f7n7acccccccccccccccga2os47adcl3zs76jcge5ororvbero2o2cccccccccccccccqtemcbztzeqkbs3zf3ltbmbma6njim6mkrrrrrrrrrrrrrrrho5ntytorst7iphswpot5nfnifqhunpnhbbbbbbbbbbbbbbbs47r32k4vmgo42rx7hwqyrvrbxa5brkr6333333333333333vsfnrt3sfvjyvtzfuo55inbnqylnunmnzrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-c638ff8f-fe49-4d84-b72b-d8a4add7a889", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": "stop", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-c638ff8f-fe49-4d84-b72b-d8a4add7a889", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613308, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 8, "total_tokens": 346, "prompt_tokens_details": {"cached_tokens": 337}}}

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
    body: '{"model": "hf", "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xtcgyj7zmgjijovyv52g6rvjveccccccccccccccccccccccmqk6thieaflyoys4sg52phsmsycccccccccccccccccccccckrblcxhpnyfg33gkgoomudgwgcrrrrrrrrrrrrrrrrrrrrrrkigumy4fsgvpyz5u5zif655657bbbbbbbbbbbbbbbbbbbbbbq7uju35nurom66lnlasfmilnlg3333333333333333333333im7fldutpijuevdxdxdiefdxdvrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 320/321

        : keepalive 321/321

        data: {"id": "chatcmpl-8dbb3775-2684-4875-b1a9-db75dc367d95", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "DMQKPB"}}]}

        data: {"id": "chatcmpl-8dbb3775-2684-4875-b1a9-db75dc367d95", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "AMKJ"}}]}

        data: {"id": "chatcmpl-8dbb3775-2684-4875-b1a9-db75dc367d95", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "APwM"}}]}

        data: {"id": "chatcmpl-8dbb3775-2684-4875-b1a9-db75dc367d95", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "APhrJJ"}}]}

        data: {"id": "chatcmpl-8dbb3775-2684-4875-b1a9-db75dc367d95", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "AfMQr"}}]}

        data: {"id": "chatcmpl-8dbb3775-2684-4875-b1a9-db75dc367d95", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "AfivJ"}}]}

        data: {"id": "chatcmpl-8dbb3775-2684-4875-b1a9-db75dc367d95", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Asix"}}]}

        data: {"id": "chatcmpl-8dbb3775-2684-4875-b1a9-db75dc367d95", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "AsJvJK"}}]}

        data: {"id": "chatcmpl-8dbb3775-2684-4875-b1a9-db75dc367d95", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "AJighP"}}]}

        data: {"id": "chatcmpl-8dbb3775-2684-4875-b1a9-db75dc367d95", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-8dbb3775-2684-4875-b1a9-db75dc367d95", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613308, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 17}}}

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
    body: '{"model": "hf", "stop": ["DMQKPBAM", "KJ"], "max_tokens": 9, "temperature": 0, "stream": true, "stream_options": {"include_usage": true}, "messages": [{"role": "user", "content": "xtcgyj7zmgjijovyv52g6rvjveccccccccccccccccccccccmqk6thieaflyoys4sg52phsmsycccccccccccccccccccccckrblcxhpnyfg33gkgoomudgwgcrrrrrrrrrrrrrrrrrrrrrrkigumy4fsgvpyz5u5zif655657bbbbbbbbbbbbbbbbbbbbbbq7uju35nurom66lnlasfmilnlg3333333333333333333333im7fldutpijuevdxdxdiefdxdvrrrrrrrrrrrrrrrrrrrrrr"}]}'
  response:
    status: {code: 200, message: ''}
    headers:
      content-type: [text/event-stream]
    body:
      string: |+
        : keepalive 1/1

        data: {"id": "chatcmpl-62b26a28-d4e9-4b4d-a37b-828a4abf0597", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "APwM"}}]}

        data: {"id": "chatcmpl-62b26a28-d4e9-4b4d-a37b-828a4abf0597", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "APhrJJ"}}]}

        data: {"id": "chatcmpl-62b26a28-d4e9-4b4d-a37b-828a4abf0597", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "AfMQr"}}]}

        data: {"id": "chatcmpl-62b26a28-d4e9-4b4d-a37b-828a4abf0597", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "AfivJ"}}]}

        data: {"id": "chatcmpl-62b26a28-d4e9-4b4d-a37b-828a4abf0597", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "Asix"}}]}

        data: {"id": "chatcmpl-62b26a28-d4e9-4b4d-a37b-828a4abf0597", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "AsJvJ"}}]}

        data: {"id": "chatcmpl-62b26a28-d4e9-4b4d-a37b-828a4abf0597", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": null, "delta": {"role": "assistant", "content": "KAJighP"}}]}

        data: {"id": "chatcmpl-62b26a28-d4e9-4b4d-a37b-828a4abf0597", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion.chunk", "model": "hf", "created": 1798613308, "choices": [{"index": 0, "finish_reason": "length", "delta": {"role": "assistant"}}]}

        data: {"id": "chatcmpl-62b26a28-d4e9-4b4d-a37b-828a4abf0597", "system_fingerprint": "0.32.2-0.32.5-Linux-7.3.0-fc-v793-x86_64-with-glibc2.36-x86_64", "object": "chat.completion", "model": "hf", "created": 1798613308, "choices": [], "usage": {"prompt_tokens": 338, "completion_tokens": 9, "total_tokens": 347, "prompt_tokens_details": {"cached_tokens": 337}}}

        data: [DONE]

...
