# yaml-language-server: $schema=../schemas/suite.json
about: Stops as applications really use them. Add your own here.
cases:
  - id: speaker-turn
    about: A dialogue ends before the model speaks for the other side.
    emits: ["Glad", " to", " help", ".", "\n", "Customer", ":", " Thanks", " a", " lot"]
    stop: ["\nCustomer:"]
    by_rule: {text: "Glad to help.", finish: stop_sequence}
    echo: true

  - id: speaker-mentioned
    about: The speaker's name at the start of a line, without its colon, is ordinary text.
    emits: ["Noted", ".", "\n", "Customer", " care", " will", " call", " you"]
    stop: ["\nCustomer:"]
    by_rule: {text: "Noted.\nCustomer care will call you", finish: end_of_turn}

  - id: closing-fence
    about: A code block ends at its closing fence, though the fence shares a token with the code.
    emits: ["f", "(", "x", ")\n`", "``", "\n", "That", " is", " all"]
    stop: ["\n```"]
    by_rule: {text: "f(x)", finish: stop_sequence}

  - id: closing-tag
    about: A closing tag ends the reply, and an earlier tag that begins alike does not.
    emits: ["<a>", "4", "2", "</", "a", ">", "</", "answer", ">", " Done"]
    stop: ["</answer>"]
    by_rule: {text: "<a>42</a>", finish: stop_sequence}
