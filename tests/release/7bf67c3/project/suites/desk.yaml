about: The stops of a help desk's bot.
cases:
  - id: cut-short
    about: A reply that the limit cuts on the start of a stop arrives whole.
    emits: ["Ask", " the", " EN", "GINE", " team"]
    stop: ["END"]
    max_tokens: 3
    modes: [stream]
    tags: [desk]

  - id: two-stops
    about: Of two stops in one token the earlier wins, though it is listed last.
    emits: ["Done", ".;", " Next"]
    stop: [";", "."]
    modes: [whole]
    tags: [desk]
    follow_ups: [desk/two-letters]

  - id: two-letters
    about: The same, with letters.
    emits: ["It", " is", " xy", " now"]
    stop: ["y", "x"]
    modes: [whole]

  - id: turn
    about: The reply ends before the customer's next turn.
    emits: ["Try", " it", " again", ".", "\n", "Customer", ":", " Thanks"]
    stop: ["\nCustomer:"]
    modes: [whole]
    tags: [desk]
