# yaml-language-server: $schema=../schemas/suite.json
about: Extensions that change the rule. They run only on providers that declare them.
cases:
  - id: include-match
    about: With include_stop_str_in_output, the match is returned once and whole.
    emits: ["Hello", ",", "EN", "D", " tail"]
    stop: ["END"]
    options: {include_stop_str_in_output: true}
    by_rule: {text: "Hello,END", finish: stop_sequence}

  - id: include-match-not-the-rest
    about: With include_stop_str_in_output, the rest of the match's token is still cut.
    emits: ["Hello", " ENDING", " tail"]
    stop: ["END"]
    options: {include_stop_str_in_output: true}
    by_rule: {text: "Hello END", finish: stop_sequence}

  - id: token-id
    about: A token named in stop_token_ids ends the reply and is left out.
    emits: ["Hello", ",", "#", " tail"]
    options: {stop_token_ids: [35]}
    by_rule: {text: "Hello,", finish: stop_sequence}

  - id: token-id-releases-held-text
    about: Text held for a stop string is released when a stop token ends the reply.
    emits: ["Hello", ",", "EN", "#", " tail"]
    stop: ["END"]
    options: {stop_token_ids: [35]}
    by_rule: {text: "Hello,EN", finish: stop_sequence}

  - id: min-tokens
    about: A match within min_tokens is passed over, and the next one fires.
    emits: ["a", ";", "b", "c", "d", ";", "e"]
    stop: [";"]
    options: {min_tokens: 4}
    by_rule: {text: "a;bcd", finish: stop_sequence}
    source: https://github.com/vllm-project/vllm/issues/21987
