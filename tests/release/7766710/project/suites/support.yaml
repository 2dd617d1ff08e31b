about: The stops of a support bot.
cases:
  - id: turn
    about: The reply ends before the customer's next turn.
    emits: ["Glad", " to", " help", ".", "\n", "Customer", ":", " Thanks"]
    stop: ["\nCustomer:"]
    expect: {text: "Glad to help.", finish: stop_sequence}
    echo: true
    tags: [bot]

  - id: days
    about: A list of days ends before Wednesday.
    emits: "Monday Tuesday Wednesday Thursday"
    stop: "Wednesday"

  - id: cut-short
    about: The limit falls on the start of a stop, and that text still arrives.
    emits: ["a", "EN", "D"]
    stop: ["END"]
    max_tokens: 2

  - id: picked
    about: The model's own text ends on the start of a stop, at the limit.
    stop: [{pick: unfinished-tail}]
    max_tokens: 8

  - id: picked-across
    about: A stop that spans two of the model's own deltas fires.
    stop: [{pick: across-deltas}]
