# yaml-language-server: $schema=../../schemas/provider.json
about: llama.cpp's server, on its Anthropic route.
extends: llama-cpp
protocol: anthropic
url: http://127.0.0.1:8080
force: {}
known:
  end-turn:
    findings: [wrong-finish]
    title: On /v1/messages, a reply that a stop ended has the stop_reason end_turn, and not stop_sequence.
    nearest: finish-reasons/no-stop
    workaround: Test the field stop_sequence for null, in place of stop_reason.
    remedy: named-stop
    source: to_json_anthropic in tools/server/server-task.cpp
  empty-input:
    findings: [cut-call-looks-whole]
    title: On /v1/messages, an unstreamed tool call that a stop cut has an empty input and the stop_reason tool_use.
    nearest: endings/limit-in-argument
    workaround: 'Stream the reply, with "stream": true.'
    remedy: streamed
    note: Arguments that do not parse become an empty input.
    source: to_json_anthropic in tools/server/server-task.cpp
