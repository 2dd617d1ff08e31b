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
    when: [tag-start]
    title: Text that could begin a marker of the model's format, such as "<", is lost when the reply ends there.
    nearest: endings/text-after-end
    workaround: Send no stop, and cut the text yourself with stopcheck.client.StopFilter.
    remedy: own-stops
    note: The parser for reasoning holds it, and does not give it back. With the formats of gpt-oss and Qwen3, that also happens after other text.
    source: eat in thinking/parser.go
  list-order:
    findings: [list-order-wins]
    title: When one token completes two stops, the text is cut at the one that is listed first, and not at the one that comes first.
    nearest: several-stops/one-token-listed-first
    workaround: Send no stop, and cut the text yourself with stopcheck.client.StopFilter.
    remedy: own-stops
    source: FindStop in runner/common/stop.go
    changed_in: 0.30.0, which leaves stops to llama-server
  bare-string:
    findings: [server-error]
    when: [bare-string]
    title: On /api/chat and /api/generate, a stop that is one string is refused with HTTP 500, where a bad request should get 400.
    nearest: split-deltas/two-tokens
    workaround: Send the stop as a list, such as ["END"].
    remedy: list
    source: FromMap in api/types.go
  cut-call-fails:
    findings: [server-error]
    formats: [gpt-oss]
    title: With gpt-oss, a stop or the token limit inside a tool call's arguments gives HTTP 500, "error parsing tool call".
    nearest: structured/unused-stop-with-tool-call
    workaround: Send no stop in a request that has tools, and cut its text yourself with stopcheck.client.StopFilter.
    remedy: own-stops
  closes-cut-call:
    findings: [cut-call-looks-whole]
    formats: [gemma4]
    title: With Gemma 4's parser, a tool call that a stop or the token limit cut comes back with closed arguments and the finish reason tool_calls.
    nearest: structured/unused-stop-with-tool-call
    workaround: Send no stop in a request that has tools, and cut its text yourself with stopcheck.client.StopFilter.
    remedy: own-stops
  half-a-marker:
    findings: [marker-leaked]
    formats: [gemma4]
    title: With Gemma 4's parser, when a stop matches inside a marker of the model's format, the marker's first part is returned as content.
    nearest: endings/stop-opens-reasoning
    workaround: Send no stop, and cut the text yourself with stopcheck.client.StopFilter.
    remedy: own-stops
