# yaml-language-server: $schema=../schemas/suite.json
about: >-
  Dense cases for a real model, one request each. A text walks past near misses, which must not
  fire, and ends at a stop that is hard to catch. Where the reply ends says what went wrong.
anchors:
  - &streamed {modes: [stream], tags: [nightly]}
  - &whole {modes: [whole], tags: [nightly]}
  # A night has no request to spare, so a case leaves it once a denser one shows all that it did.
  # List it in src/stopcheck/spec/upgrade.py too, so that older baselines keep it.
  - &retired {tags: []}
  # Cases that a backend may refuse, or that need a control anyway, share one text and its control.
  - &shared
    <<: *whole
    emits: "Do Not Enter, it is\nIt was open,END of it;null and\n\nmore text"
  - &counting
    tags: [nightly]
    emits: &numbers "Count: one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty"
    max_tokens: 9
cases:
  - <<: *streamed
    id: near-misses
    about: Another case, a pattern and a missing accent are passed over, and a match after a false start is found.
    emits: "the end of it, then 1x5 at the cafe and ENENDING here, ENDING again"
    stop: ["End", "1.5", "café", "ENDING"]
    by_rule: {text: "the end of it, then 1x5 at the cafe and EN", finish: stop_sequence}
    follow_ups: [excluded-match/whole-token, literal/other-case, literal/dot, false-starts/then-match,
                 false-starts/new-start-in-same-token, excluded-match/first-of-two, split-deltas/two-tokens]

  - <<: *whole
    id: loose-matches
    about: Missing punctuation, another case and wildcards are no match, and the stop listed first fires.
    emits: "The Answer is no, Answer no, answer: maybe so, finalAnswer: yes it is"
    stop: ["Answer:", "no|so", "[mab]", "A*r"]
    by_rule: {text: "The Answer is no, Answer no, answer: maybe so, final", finish: stop_sequence}
    follow_ups: [excluded-match/whole-token, literal/other-case,
                 literal/alternation, excluded-match/end-of-token, literal/in-the-prompt]

  - <<: *streamed
    id: spaces-in-stops
    about: The spaces and newlines in a stop are part of it.
    emits: "theEND and STOPS, a User: with two words\n**User:** not yet,\nUser: yes and more"
    stop: [" END", "STOP ", "\nUser:", "two  words"]
    by_rule: {text: "theEND and STOPS, a User: with two words\n**User:** not yet,", finish: stop_sequence}
    follow_ups: [whitespace/stop-begins-with-space, whitespace/stop-ends-with-space,
                 literal/hidden-by-bold, everyday/speaker-turn, everyday/speaker-mentioned]

  - id: not-rewritten
    about: A stop is not decoded, escaped, split, shortened or added to on its way in.
    emits: "We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"\"\" and more"
    stop: ["\"\"a, C:\\new%20é&amp;<{{x}}> of the day and of the night that comes after it\"", "cafe\u0301", "\r\nHuman", "We open the file 345"]
    by_rule: {text: "We open the file 3445 at the café, \"\"a b\"\" and all.\n\nHuman: type:\"", finish: stop_sequence}
    tags: [nightly]
    follow_ups: [literal/backslash-n, literal/percent, literal/html, literal/quotes, literal/comma,
                 literal/template-braces, unicode/not-normalised, whitespace/crlf,
                 split-deltas/long-false-start, everyday/closing-tag]

  - <<: [*retired, *streamed]
    id: not-decoded
    about: A stop is not unescaped, unquoted or URL-decoded on its way in.
    emits: "Tom & Jerry reach the END\nof the path C:\\new and more"
    stop: ["%20", "\\n", "&amp;", "\"END\""]
    by_rule: {text: "Tom & Jerry reach the END\nof the path C:", finish: stop_sequence}
    follow_ups: [literal/backslash-n, literal/percent, literal/html, literal/quotes]

  - <<: [*retired, *whole]
    id: not-split-or-encoded
    about: A stop is not split, escaped or rendered as a template.
    emits: "Use this or that one here: x<b id=\"{{x}}\">&y and then more"
    stop: ["zz,or", "<b id=\"{{x}}\">&", "zz\nthat", "zz one"]
    by_rule: {text: "Use this or that one here: x", finish: stop_sequence}
    follow_ups: [literal/comma, literal/template-braces, literal/html, literal/quotes, everyday/closing-tag]

  - <<: *streamed
    id: wide-characters
    about: Characters that share bytes with a stop come out whole, and a stop of two wide ones is hidden.
    emits: "Grüße, café 🌊 これで終終了です and more"
    stop: ["cafe\u0301", "組", "🌋", "終了"]
    by_rule: {text: "Grüße, café 🌊 これで終", finish: stop_sequence}
    follow_ups: [unicode/cjk-stop, unicode/wide-prefix-held, unicode/offsets-in-characters,
                 unicode/shared-lead-bytes, unicode/holdback-between-bytes]

  - <<: *whole
    id: accent-and-emoji
    about: A stop with an accent and an emoji fires as the very end of the text, and no look-alike does.
    emits: "The END of the day in 日本 🌊 is a café 🌊"
    stop: ["ＥＮＤ", "\nThe", "é 🌊"]
    by_rule: {text: "The END of the day in 日本 🌊 is a caf", finish: stop_sequence}
    follow_ups: [unicode/emoji-stop, unicode/offsets-in-characters, excluded-match/last-token,
                 literal/straddles-the-prompt, unicode/not-normalised]

  - <<: [*retired, *streamed]
    id: long-attempt
    about: A long false start is released whole, and the long stop that follows it is hidden whole.
    emits: "First (the quick brown fox jumps over the lazy dog and then runs home to bed), second (the quick brown fox jumps over the lazy dog and then runs home to eat) and more"
    stop: ["the quick brown fox jumps over the lazy dog and then runs home to eat"]
    follow_ups: [split-deltas/long-stop, split-deltas/long-false-start, split-deltas/across-words,
                 false-starts/released]

  - <<: [*retired, *streamed]
    id: earliest-wins
    about: Of two single letters inside one word, the earlier wins, though it is listed last.
    emits: "The band opens with: nu-jazz and then rests"
    stop: ["z", "j"]
    by_rule: {text: "The band opens with: nu-", finish: stop_sequence}
    follow_ups: [several-stops/one-token-listed-last, several-stops/earliest-in-text,
                 excluded-match/one-character, excluded-match/middle-of-token]

  - <<: *streamed
    id: earliest-of-three
    about: A long false start is released. Then the earliest of three matches in one word wins, though it is not listed first.
    emits: "The game opens with a song that the owners wrote for their first son, and there is a big puzzle at the end"
    # With the two letters side by side, a cut at the later one would read as a returned match.
    stop: ["l", "z", "game opens with a song that the owners wrote for their first son, too"]
    by_rule: {text: "The game opens with a song that the owners wrote for their first son, and there is a big pu", finish: stop_sequence}
    follow_ups: [several-stops/one-token-listed-last, several-stops/earliest-in-text,
                 excluded-match/one-character, excluded-match/middle-of-token,
                 excluded-match/twice-in-one-token, split-deltas/long-false-start]

  - <<: [*retired, *whole]
    id: earliest-wins-in-code
    about: Inside a code block, the earliest stop wins over a longer one, and over one that contains it.
    emits: "Run this:\n```\nprint(\"not equal\")\n```\nThat is it"
    stop: ["al", "quiz", "q"]
    by_rule: {text: "Run this:\n```\nprint(\"not e", finish: stop_sequence}
    follow_ups: [several-stops/one-token-listed-last, several-stops/one-is-prefix-of-other,
                 excluded-match/middle-of-token, everyday/closing-fence]

  - <<: *streamed
    id: overlapping-attempts
    about: With several attempts open, the longest is held, and a stop that began inside a failed one is found.
    emits: "They all laughed and said:ha-ha-ha-ho and went home"
    stop: ["ha-zebra", "ha-ha-ho", "ha-ha-ha-hum", "-hu"]
    by_rule: {text: "They all laughed and said:ha-", finish: stop_sequence}
    follow_ups: [false-starts/periodic-stop, false-starts/restart-keeps-progress,
                 several-stops/second-starts-inside-first, several-stops/longest-prefix-is-held,
                 several-stops/held-for-one-ended-by-other, split-deltas/two-tokens]

  - <<: [*retired, *whole]
    id: twice-in-one-word
    about: A stop that occurs twice in one token cuts at the first.
    emits: "She gave me a thick book and then she left"
    stop: ["o"]
    by_rule: {text: "She gave me a thick b", finish: stop_sequence}
    follow_ups: [excluded-match/twice-in-one-token, excluded-match/first-of-two]

  - <<: [*retired, *streamed]
    id: first-character-repeated
    about: A stop that begins with a repeated character is found after a longer run of it, and not before.
    emits: "Not room 12 or 1102 or 11012 but room 1112 at the end of the hall"
    stop: ["112"]
    by_rule: {text: "Not room 12 or 1102 or 11012 but room 1", finish: stop_sequence}
    follow_ups: [false-starts/restart-keeps-progress, false-starts/restart-on-mismatch]

  - <<: [*retired, *streamed]
    id: markers-then-space
    about: Text that gateways take for an ending is passed over, and the space before a match is kept or dropped.
    emits: "The log says data: [DONE] and goes on.\n\nHuman: hi, User: hi, ### Observation: then we END this"
    stop: ["END"]
    observe: space-before-match
    variants:
      kept: {text: "The log says data: [DONE] and goes on.\n\nHuman: hi, User: hi, ### Observation: then we ", finish: stop_sequence}
      dropped: {text: "The log says data: [DONE] and goes on.\n\nHuman: hi, User: hi, ### Observation: then we", finish: stop_sequence}
    follow_ups: [whitespace/space-before, delivery/done-in-the-text, whitespace/inner-whitespace]

  - <<: *streamed
    id: markers-then-null
    about: Text that gateways take for an ending is passed over, a stop that reads as JSON stays a string, and the space before it is kept or dropped.
    emits: "The log says data: [DONE] in room 12, 1102 or 11012.\n\nHuman: hi, User: hi, ### Observation: it is null this time"
    stop: ["112", "null"]
    observe: space-before-match
    variants:
      kept: {text: "The log says data: [DONE] in room 12, 1102 or 11012.\n\nHuman: hi, User: hi, ### Observation: it is ", finish: stop_sequence}
      dropped: {text: "The log says data: [DONE] in room 12, 1102 or 11012.\n\nHuman: hi, User: hi, ### Observation: it is", finish: stop_sequence}
    follow_ups: [whitespace/space-before, delivery/done-in-the-text, whitespace/inner-whitespace,
                 literal/looks-like-json, false-starts/restart-on-mismatch]

  - <<: *whole
    id: space-in-code
    about: In a code block, the first match in a word wins over a second and over a longer stop, a repeated digit is no match, and the space before the match is kept or dropped.
    emits: "Run these:\n```\necho 11012 or 3445 and then vivid red\n```\nThat is it"
    stop: ["v", "112", "345", "id"]
    observe: space-before-match
    variants:
      kept: {text: "Run these:\n```\necho 11012 or 3445 and then ", finish: stop_sequence}
      dropped: {text: "Run these:\n```\necho 11012 or 3445 and then", finish: stop_sequence}
    follow_ups: [whitespace/space-before, whitespace/newline-before, excluded-match/twice-in-one-token,
                 several-stops/one-token-listed-first, everyday/closing-fence]

  - <<: *streamed
    id: attempts-then-end
    about: False starts are released once, and so is the unfinished stop that ends the reply.
    emits: "Al! Alan and Ally met at the ENTRY, then ran to the EN"
    stop: ["Al:", "END", "ran away"]
    by_rule: {finish: end_of_turn}
    follow_ups: [finish-reasons/never-comes, false-starts/released, split-deltas/held-at-end,
                 split-deltas/held-token-at-end]

  - <<: *whole
    id: text-untouched
    about: With a stop that never completes, a blank line, markup and the held last word all come back as written.
    emits: "Keep it as it is.\n\nUser: **bold**, \"quoted\", 1<2 & café to the last word"
    stop: ["word count"]
    by_rule: {finish: end_of_turn}
    follow_ups: [finish-reasons/never-comes, whitespace/inner-whitespace, split-deltas/held-at-end]

  - <<: *streamed
    id: odd-spacing
    about: Whitespace of every kind survives a stream, and a space before a colon is no match.
    emits: " It opens with a space : it has  two,\u2028a\ttab and ends with a newline\n"
    stop: ["space:"]
    by_rule: {finish: end_of_turn}
    follow_ups: [whitespace/leading-space, whitespace/trailing-without-match, unicode/line-separator,
                 literal/space-before-colon, whitespace/inner-whitespace]

  - <<: *shared
    id: opening-match
    about: A match that opens the reply leaves it empty, and a request beside it keeps its own stop.
    stop: ["Do"]
    alongside: [["END"]]
    by_rule: {text: "", finish: stop_sequence}
    follow_ups: [excluded-match/first-token, several-stops/concurrent-requests]

  - <<: *shared
    id: natural-end
    about: With no stop at all, the reply ends by itself and says so.
    by_rule: {finish: end_of_turn}
    follow_ups: [finish-reasons/never-comes]

  - <<: *shared
    id: odd-stops
    about: A NUL, a CR and a lone bracket do not upset the list, and a stop that reads as JSON stays a string.
    stop: ["Enter\0x", "\r\nIt", ")", "null"]
    by_rule: {text: "Do Not Enter, it is\nIt was open,END of it;", finish: stop_sequence}
    follow_ups: [literal/looks-like-json, literal/unbalanced-bracket, whitespace/crlf, literal/nul-character]

  - <<: *shared
    id: string-for-list
    about: A string in place of a list is one stop, or is refused.
    stop: "END"
    observe: bare-string
    variants:
      taken: {text: "Do Not Enter, it is\nIt was open,", finish: stop_sequence}
      refused: {refused: true}
    follow_ups: [parameter/bare-string, parameter/bare-string-is-one-stop]

  - <<: *shared
    id: blank-line
    about: A stop of two newlines passes over a single one, or is refused.
    stop: ["\n\n"]
    observe: blank-stop
    variants:
      fires: {text: "Do Not Enter, it is\nIt was open,END of it;null and", finish: stop_sequence}
      refused: {refused: true}
    follow_ups: [whitespace/blank-line-stop, whitespace/newline-stop]

  - <<: *shared
    id: five-stops
    about: A fifth stop fires or is refused, and is never dropped in silence.
    stop: ["S1", "S2", "S3", "S4", "was"]
    observe: most-stops
    by_rule: {finish: stop_sequence}
    variants:
      taken: {text: "Do Not Enter, it is\nIt ", finish: stop_sequence}
      refused: {refused: true}
    follow_ups: [parameter/fourth-stop, parameter/fifth-stop]

  # On a model that reasons, the cases with a limit need this very request to place it.
  - <<: *streamed
    id: counted-to-the-end
    about: With no stop at all, a stream of some length ends by itself and says so.
    emits: *numbers
    by_rule: {finish: end_of_turn}
    follow_ups: [finish-reasons/never-comes]

  - <<: *streamed
    id: empty-stream
    about: A long match that opens the reply is hidden whole, a lone bracket does not upset the list, and the stream with no text has its finish reason.
    emits: *numbers
    stop: ["Count: one two three four five six seven eight nine ten eleven twelve thi", "hir", ")"]
    by_rule: {text: "", finish: stop_sequence}
    follow_ups: [excluded-match/first-token, split-deltas/two-tokens, split-deltas/long-stop,
                 split-deltas/across-words, literal/unbalanced-bracket]

  - <<: *streamed
    id: fifth-is-blank
    about: In a stream, a fifth stop that is a space fires, and one with a NUL does not, or the list is refused.
    emits: *numbers
    stop: ["Co\0x", "S2", "S3", "S4", " "]
    variants:
      taken: {text: "Count:", finish: stop_sequence}
      refused: {refused: true}
    follow_ups: [parameter/fifth-stop, whitespace/newline-stop, literal/nul-character]

  - <<: *counting
    id: small-limit
    about: A small limit on a longer text is kept, and is reported as the limit.
    by_rule: {finish: length}
    follow_ups: [finish-reasons/limit-without-stop]

  - <<: *counting
    id: tokens-at-limit
    about: A limit gives as many tokens as it says, or always one fewer.
    observe: tokens-at-limit
    modes: [stream]
    follow_ups: [finish-reasons/limit-without-stop]

  - <<: *counting
    id: tokens-unstreamed
    about: An unstreamed reply has as many tokens as the limit says too, or always one fewer.
    observe: tokens-at-limit
    modes: [whole]
    follow_ups: [finish-reasons/limit-without-stop]

  - <<: *counting
    id: unfinished-on-limit
    about: The last token before the limit is released, though it could begin a stop.
    stop: [{pick: unfinished-tail}]
    follow_ups: [split-deltas/held-tokens-at-limit, finish-reasons/limit-before-match]

  - <<: *counting
    id: empty-reply
    about: A match that opens the reply and spans tokens leaves no text, whatever is listed before or after it.
    stop: ["e", "Count: o", "ne"]
    modes: [whole]
    by_rule: {text: "", finish: stop_sequence}
    follow_ups: [excluded-match/first-token, split-deltas/two-tokens, several-stops/one-token-listed-last]

  - <<: *counting
    id: match-on-limit
    about: A match that the last allowed token completes is a match, not the limit.
    stop: [{pick: last-delta}]
    modes: [stream]
    follow_ups: [finish-reasons/match-on-last-token]
