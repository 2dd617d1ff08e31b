# yaml-language-server: $schema=../schemas/suite.json
about: Text that begins like a stop and turns out not to be one.
cases:
  - id: released
    about: A false start is released once, whole and in its place.
    emits: ["Hello", " Al", "!", " How", " are", " you"]
    stop: ["Al:"]
    by_rule: {text: "Hello Al! How are you", finish: end_of_turn}
    source: https://github.com/ggml-org/llama.cpp/issues/10914

  - id: then-match
    about: After a false start, the real stop is still found.
    emits: ["EN", "TRY", ",", "EN", "D", " tail"]
    stop: ["END"]
    by_rule: {text: "ENTRY,", finish: stop_sequence}

  - id: restart-on-mismatch
    about: The token that breaks one attempt can begin the next.
    emits: ["x", "a", "a", "b", "c"]
    stop: ["ab"]
    by_rule: {text: "xa", finish: stop_sequence}
    source: https://github.com/Lightning-AI/litgpt/issues/2302

  - id: restart-keeps-progress
    about: A mismatch keeps as much of the attempt as still fits.
    emits: ["x", "a", "a", "a", "b", "c"]
    stop: ["aab"]
    by_rule: {text: "xa", finish: stop_sequence}

  - id: periodic-stop
    about: A stop that repeats its own start is found one period late.
    emits: ["x", "ab", "ab", "ab", "c", " tail"]
    stop: ["ababc"]
    by_rule: {text: "xab", finish: stop_sequence}

  - id: run-longer-than-stop
    about: In a run of one character, the stop matches at the start of the run.
    emits: ["x", "##", "##", "#", " tail"]
    stop: ["###"]
    by_rule: {text: "x", finish: stop_sequence}

  - id: run-shorter-than-stop
    about: Runs that are each too short do not add up to a match.
    emits: ["a", "##", " b", "#", " c", "##", " and", " more"]
    stop: ["###"]
    by_rule: {text: "a## b# c## and more", finish: end_of_turn}

  - id: new-start-in-same-token
    about: One token can end a false start and begin the real stop.
    emits: ["x", "EN", "-EN", "D", " tail"]
    stop: ["END"]
    by_rule: {text: "xEN-", finish: stop_sequence}

  - id: false-start-then-held
    about: A false start and then an unfinished stop both come out.
    emits: ["x", "EN", "T", ",", "E"]
    stop: ["END"]
    by_rule: {text: "xENT,E", finish: end_of_turn}

  - id: suffix-only
    about: The end of a stop, without its start, is ordinary text.
    emits: ["GRA", "ND", " old", " house"]
    stop: ["END"]
    by_rule: {text: "GRAND old house", finish: end_of_turn}
