# yaml-language-server: $schema=../schemas/suite.json
about: Stops in requests as applications send them, with a system prompt, a prefill or a suffix.
cases:
  - id: in-earlier-messages
    about: A stop in the system prompt or an earlier turn does not fire, and the one in the reply does.
    system: "Your replies may hold the word END."
    messages:
      - {role: user, content: "Say END."}
      - {role: assistant, content: "END"}
      - {role: user, content: "Now do this."}
    emits: "Hello there my friend,END of the text"
    stop: ["END"]
    by_rule: {text: "Hello there my friend,", finish: stop_sequence}

  - id: after-prefill
    about: A stop fires in the text that continues a prefill.
    messages: [{role: assistant, content: "The list: one,"}]
    emits: " two, three,END and the rest"
    stop: ["END"]
    by_rule: {text: " two, three,", finish: stop_sequence}
    tags: [claim]

  - id: in-prefill
    about: A stop that the prefill holds is passed over, or ends the reply at once.
    messages: [{role: assistant, content: "First END, then"}]
    emits: " one, two,END and the rest"
    stop: ["END"]
    observe: stop-in-prefill
    by_rule: {text: " one, two,"}
    variants:
      exempt: {text: " one, two,", finish: stop_sequence}
      fires: {text: ""}
    tags: [claim]

  - id: before-suffix
    about: In fill-in-the-middle, a stop cuts the middle, and the same text in the suffix plays no part.
    emits: "total = first + second;END of the sum"
    suffix: "\n\n=====\nEND"
    stop: ["END"]
    by_rule: {text: "total = first + second;", finish: stop_sequence}
    tags: [claim]

  - id: only-in-suffix
    about: In fill-in-the-middle, a stop that occurs only in the suffix does not fire.
    emits: "total = first + second"
    suffix: "\n\n=====\nreturn total"
    stop: ["return"]
    by_rule: {finish: end_of_turn}
    tags: [claim]
