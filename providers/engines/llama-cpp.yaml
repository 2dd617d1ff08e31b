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
  ready: /health
version:
  packages: {llama.cpp: "b{}"}
  path: /props
  field: build_info
