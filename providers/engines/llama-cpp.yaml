# yaml-language-server: $schema=../../schemas/provider.json
about: llama.cpp's server, on its chat completions route.
family: llama-cpp
protocol: openai-chat
url: http://127.0.0.1:8080/v1
model: scripted
scripted: true
concurrency: 2
force: {grammar: "root ::= {quoted}"}
launch:
  install: micromamba install -c conda-forge llama.cpp
  package: {registry: conda-forge, name: llama.cpp, build: "cpu*"}
  binary: llama-server
  args: [-m, scripted.gguf, --jinja, -t, "1", -c, "4096", -np, "2", --host, 127.0.0.1, --port, "{port}"]
  formats:
    other: {args: [-c, "16384"]}
  ready: /health
version:
  packages: {llama.cpp: "b{}"}
  path: /props
  field: build_info
newest: b11583
known:
  empty-parse:
    findings: [marker-leaked]
    note: If the parser finds nothing in an unstreamed reply, the raw text is returned as the answer.
    source: to_json_oaicompat_chat in tools/server/server-task.cpp
  held-tag-start:
    findings: [held-text-lost]
    when: [tag-start]
    note: The parser holds a reply that may be the start of a tag, and a stream never sends it.
  held-at-limit:
    findings: [held-text-lost]
    when: [at-limit]
    source: process_token in tools/server/server-context.cpp
  half-character:
    findings: [stop-ignored]
    when: [non-ascii]
    note: No stop is looked for while the text ends in half a character.
    source: process_token in tools/server/server-context.cpp
  bare-string:
    findings: [stop-ignored]
    when: [bare-string]
    source: tools/server/server-task.cpp
    changed_in: a later build. The copy in llama-cpp-python 0.3.38 reads a string
  logprobs:
    findings: [logprobs-misaligned]
    note: It drops as many logprobs as the stop has tokens alone.
    source: send_final_response in tools/server/server-context.cpp
