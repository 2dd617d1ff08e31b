# yaml-language-server: $schema=../../schemas/provider.json
title: llama.cpp's server, as the xllamacpp binding embeds it
about: llama.cpp's server, as the xllamacpp binding embeds it. The version ends in the number of llama.cpp's build.
family: xllamacpp
protocol: openai-chat
url: http://127.0.0.1:8080/v1
model: scripted
scripted: true
concurrency: 2
force: {grammar: "root ::= {quoted}"}
launch:
  install: pip install xllamacpp
  package: {registry: pypi, name: xllamacpp}
  binary: python
  args: [adapters/xllamacpp_server.py, "{dir}/scripted.gguf", "{port}"]
  ready: /health
version:
  packages: {xllamacpp: "{} (the xllamacpp binding of llama.cpp)"}
newest: 2026.10.11549
known:
  held-at-limit:
    findings: [held-text-lost]
    when: [at-limit]
    source: process_token in llama.cpp's tools/server/server-context.cpp
  held-tag-start:
    findings: [held-text-lost]
    when: [tag-start]
    note: The parser holds a reply that may be the start of a tag, and a stream never sends it.
  empty-parse:
    findings: [marker-leaked]
    note: If the parser finds nothing in an unstreamed reply, the raw text is returned as the answer.
    source: to_json_oaicompat_chat in llama.cpp's tools/server/server-task.cpp
  half-character:
    findings: [stop-ignored]
    when: [non-ascii]
    note: No stop is looked for while the text ends in half a character.
    source: process_token in llama.cpp's tools/server/server-context.cpp
  logprobs:
    findings: [logprobs-misaligned]
    note: It drops as many logprobs as the stop has tokens alone.
    source: send_final_response in llama.cpp's tools/server/server-context.cpp
