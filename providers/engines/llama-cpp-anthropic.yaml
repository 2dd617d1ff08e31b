# yaml-language-server: $schema=../../schemas/provider.json
about: llama.cpp's server, on its Anthropic route.
extends: llama-cpp
protocol: anthropic
url: http://127.0.0.1:8080
force: {}
known:
  end-turn:
    findings: [wrong-finish]
    note: A stop is reported as end_turn.
    source: to_json_anthropic in tools/server/server-task.cpp
  empty-input:
    findings: [cut-call-looks-whole]
    note: Arguments that do not parse become an empty input, and the reason stays tool_use.
    source: to_json_anthropic in tools/server/server-task.cpp
