extends: llama-cpp
about: Our engine, with the scripted model.
timeout: 120
contract:
  most-stops: {answer: 4, source: "Our own runbook"}
