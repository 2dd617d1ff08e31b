# yaml-language-server: $schema=../../schemas/provider.json
about: Ollama, on its chat completions route.
family: ollama
protocol: openai-chat
url: http://127.0.0.1:11434/v1
model: scripted
scripted: true
concurrency: 2
launch:
  install: micromamba install -c conda-forge ollama
  package: {registry: conda-forge, name: ollama, build: "cpu*"}
  binary: ollama
  args: [serve]
  env:
    HOME: "{dir}"
    OLLAMA_MODELS: "{dir}/models"
    OLLAMA_HOST: "127.0.0.1:{port}"
    OLLAMA_NO_CLOUD: "1"
    OLLAMA_NUM_PARALLEL: "2"
    # Without it, some of conda-forge's builds from 0.11.5 on abort as they load a model.
    GGML_NO_BACKTRACE: "1"
  formats:
    gemma4: {files: {Modelfile: "FROM ./scripted.gguf\nRENDERER gemma4\nPARSER gemma4\nPARAMETER num_ctx 8192\nPARAMETER num_thread 1\n"}}
    gpt-oss: {files: {Modelfile: "FROM ./scripted.gguf\nPARSER harmony\nPARAMETER num_ctx 8192\nPARAMETER num_thread 1\n"}}
    mistral: {files: {Modelfile: "FROM ./scripted.gguf\nPARSER ministral\nPARAMETER num_ctx 8192\nPARAMETER num_thread 1\n"}}
    qwen3: {files: {Modelfile: "FROM ./scripted.gguf\nPARSER qwen3-thinking\nPARAMETER num_ctx 8192\nPARAMETER num_thread 1\n"}}
  ready: /
  setup: [[create, scripted, -f, Modelfile]]
version:
  path: /api/version
newest: 0.32.15
known:
  held-tag-start:
    findings: [held-text-lost]
    note: The parser holds a reply that may be the start of the tag for reasoning, and never sends it.
    source: eat in thinking/parser.go
  list-order:
    findings: [list-order-wins]
    source: FindStop in runner/common/stop.go
    changed_in: 0.30.0, which leaves stops to llama-server
  bare-string:
    findings: [server-error]
    when: [bare-string]
    note: Its own routes take only a list, and refuse a string with HTTP 500.
    source: FromMap in api/types.go
