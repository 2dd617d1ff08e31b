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
    title: A stream that reaches the token limit loses the text that was held as the possible start of a stop.
    nearest: split-deltas/held-token-at-end
    workaround: 'Ask without streaming, with "stream": false.'
    remedy: unstreamed
    source: process_token in llama.cpp's tools/server/server-context.cpp
  held-tag-start:
    findings: [held-text-lost]
    when: [tag-start]
    title: A stream loses its text when all of it could begin the tag for reasoning, such as "<t".
    nearest: endings/text-tag-start-then-end
    workaround: 'Ask without streaming, with "stream": false.'
    remedy: unstreamed
    note: The parser holds it, and does not give it back.
  empty-parse:
    findings: [marker-leaked]
    title: An unstreamed reply that is cut before it has any reasoning, text or call returns the model's raw markers as its content.
    nearest: endings/limit-in-reasoning
    workaround: 'Stream the reply, with "stream": true.'
    remedy: streamed
    note: If the parser finds nothing, the raw text is returned in its place.
    source: to_json_oaicompat_chat in llama.cpp's tools/server/server-task.cpp
  half-character:
    findings: [stop-ignored]
    when: [non-ascii]
    title: A stop is missed when the token that completes it ends in the first bytes of a multi-byte character.
    nearest: unicode/character-and-stop-in-one-token
    workaround: Pass the text through stopcheck.client.strip_stop, with the same stops.
    remedy: strip-stop
    note: No stop is looked for while the text ends in half a character.
    source: process_token in llama.cpp's tools/server/server-context.cpp
  logprobs:
    findings: [logprobs-misaligned]
    title: An unstreamed reply loses the logprobs of real text when the match has fewer tokens than the stop has alone.
    nearest: delivery/logprobs-after-false-start
    workaround: Send no stop, and cut the text and its logprobs yourself.
    remedy: own-stops
    note: It drops as many logprobs as the stop has tokens alone.
    source: send_final_response in llama.cpp's tools/server/server-context.cpp
  held-logprobs:
    findings: [logprobs-misaligned]
    when: [streamed]
    title: A stream gives no logprob for a token that was held as the possible start of a stop, and then sent.
    nearest: accounting/logprobs
    workaround: Send no stop, and cut the text and its logprobs yourself.
    remedy: own-stops
    source: process_token in llama.cpp's tools/server/server-context.cpp
