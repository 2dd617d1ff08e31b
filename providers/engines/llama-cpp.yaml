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
  held-at-limit:
    findings: [held-text-lost]
    when: [at-limit]
    title: A stream that reaches the token limit loses the text that was held as the possible start of a stop.
    nearest: split-deltas/held-token-at-end
    workaround: 'Ask without streaming, with "stream": false.'
    remedy: unstreamed
    source: process_token in tools/server/server-context.cpp
  held-tag-start:
    findings: [held-text-lost]
    when: [tag-start]
    title: Text that could begin a marker of the model's format, such as "<", is lost when the reply ends there.
    nearest: split-deltas/held-token-at-end
    workaround: Send no stop, and cut the text yourself with stopcheck.client.StopFilter.
    remedy: own-stops
    note: The parser holds it, and does not give it back. Where and in which mode depends on the format.
  empty-parse:
    findings: [marker-leaked]
    title: An unstreamed reply that is cut before it has any reasoning, text or call returns the model's raw markers as its content.
    nearest: endings/limit-in-reasoning
    workaround: 'Stream the reply, with "stream": true.'
    remedy: streamed
    note: If the parser finds nothing, the raw text is returned in its place.
    source: to_json_oaicompat_chat in tools/server/server-task.cpp
  half-character:
    findings: [stop-ignored]
    when: [non-ascii]
    title: A stop is missed when the token that completes it ends in the first bytes of a multi-byte character.
    nearest: unicode/character-and-stop-in-one-token
    workaround: Pass the text through stopcheck.client.strip_stop, with the same stops.
    remedy: strip-stop
    note: No stop is looked for while the text ends in half a character.
    source: process_token in tools/server/server-context.cpp
  logprobs:
    findings: [logprobs-misaligned]
    title: An unstreamed reply loses the logprobs of real text when the match has fewer tokens than the stop has alone.
    nearest: delivery/logprobs-after-false-start
    workaround: Send no stop, and cut the text and its logprobs yourself.
    remedy: own-stops
    note: It drops as many logprobs as the stop has tokens alone.
    source: send_final_response in tools/server/server-context.cpp
  held-logprobs:
    findings: [logprobs-misaligned]
    when: [streamed]
    title: A stream gives no logprob for a token that was held as the possible start of a stop, and then sent.
    nearest: accounting/logprobs
    workaround: Send no stop, and cut the text and its logprobs yourself.
    remedy: own-stops
    source: process_token in tools/server/server-context.cpp
  bare-string:
    findings: [stop-ignored]
    when: [bare-string]
    title: The completions routes accept a stop that is one string, and ignore it.
    nearest: split-deltas/two-tokens
    workaround: Send the stop as a list, such as ["END"].
    remedy: list
    source: tools/server/server-task.cpp
    changed_in: a later build. The copy in llama-cpp-python 0.3.38 reads a string
