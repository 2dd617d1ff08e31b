# yaml-language-server: $schema=../schemas/suite.json
about: Text that something between the model and the caller may take for a signal.
cases:
  - id: done-in-the-text
    about: A reply that mentions a stream's terminator goes on after it.
    emits: ["Say", " data", ": ", "[DONE]", " and", " then", " go", " on"]
    stop: ["zebra"]
    by_rule: {text: "Say data: [DONE] and then go on", finish: end_of_turn}

  - id: speakers-in-the-text
    about: Setting one stop brings no others along, such as the usual names of speakers.
    emits: "One\n\nHuman: two\nUser: three ### four\nObservation: five and six"
    stop: ["zebra"]
    by_rule: {finish: end_of_turn}

  - id: logprobs-after-false-start
    about: A token that was held as a possible stop keeps its logprob.
    emits: ["Hello", ",", "EN", " of", " it", "E", "N", "D", " tail"]
    stop: ["END"]
    observe: logprobs
