# yaml-language-server: $schema=../../schemas/provider.json
about: node-llama-cpp's chat session, which matches stops by itself.
family: node-llama-cpp
protocol: stdio
model: scripted
scripted: true
finishes:
  customStopTrigger: stop_sequence
  eogToken: end_of_turn
  stopGenerationTrigger: end_of_turn
  maxTokens: length
launch:
  install: npm install node-llama-cpp
  package:
    registry: npm
    name: node-llama-cpp
    # The optional packages are the builds for every GPU. This takes the one for a plain x64 Linux.
    also: ["@node-llama-cpp/linux-x64@{version}"]
    options: [--omit=optional]
  binary: node
  args: [adapters/node-llama-cpp.mjs, "{dir}/scripted.gguf"]
newest: 3.22.3
known:
  held-at-limit:
    findings: [held-text-lost]
    title: A reply that reaches maxTokens loses the text that was held as the possible start of a stop.
    nearest: split-deltas/held-token-at-end
    workaround: Leave out customStopTriggers, and cut the text at the stop yourself.
    remedy: own-stops
    source: handleMaxTokensTrigger in LlamaChat.ts
