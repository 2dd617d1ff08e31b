about: The stops of a bot that takes orders.
edition: 2
cases:
  - id: turn
    about: The reply ends before the customer's next turn.
    emits: ["One", " tea", ".", "\n", "Customer", ":", " Thanks"]
    stop: ["\nCustomer:"]
    echo: true
    echoed_since: 2
    scripted_tags: [exact]
    tags: [bot, exact]

  - id: near-miss
    about: A reply that ends on the start of a stop arrives whole.
    emits: ["That", " is", " all", " EN"]
    stop: ["END"]
    echo: true
